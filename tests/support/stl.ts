/** Reads binary STL as a slicer would: corners are the same only if their bytes are. */
export function readStl(bytes) {
  const buffer = Buffer.from(bytes);
  const triangles = buffer.readUInt32LE(80);
  const edges = new Map();
  let volume = 0;
  for (let at = 84; at < buffer.length; at += 50) {
    const starts = [at + 12, at + 24, at + 36];
    const names = starts.map((start) => buffer.toString('hex', start, start + 12));
    for (const [corner, name] of names.entries()) {
      const edge = `${name} ${names[(corner + 1) % 3]}`;
      edges.set(edge, (edges.get(edge) ?? 0) + 1);
    }
    const [a, b, c] = starts.map((start) => [0, 4, 8].map((by) => buffer.readFloatLE(start + by)));
    for (const x of [0, 1, 2]) {
      const [y, z] = [(x + 1) % 3, (x + 2) % 3];
      volume += (a[x] * (b[y] * c[z] - b[z] * c[y])) / 6;
    }
  }
  // A sound edge has two faces, which run along it in opposite directions.
  const badEdges = [...edges].filter(([edge, faces]) => {
    const [from, to] = edge.split(' ');
    return from === to || faces !== 1 || edges.get(`${to} ${from}`) !== 1;
  }).length;
  return { triangles, volume, badEdges };
}

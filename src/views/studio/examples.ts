const programs = import.meta.glob<string>('./gallery/*.logo', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const thumbnails = import.meta.glob<string>('./gallery/*.jpg', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

/** From easy to hard. A program's first two lines are comments: its title, and a sentence about it. */
export const EXAMPLES = Object.entries(programs).map(([path, text]) => {
  const [title, about] = text.split('\n', 2).map((line) => line.replace(/^;\s*/, ''));
  return {
    id: path.replace(/^.*\/\d+-|\.logo$/g, ''),
    title,
    about,
    text,
    thumbnail: thumbnails[path.replace(/logo$/, 'jpg')],
  };
});

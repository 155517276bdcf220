import { download } from './download';

const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linejoin',
  'opacity',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
];

/** Saves a drawing as a file that needs no style sheet, in the light theme that paper wants. */
export function downloadSvg(name: string, svg: SVGSVGElement): void {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [...copy.querySelectorAll('*')];
  svg.style.colorScheme = 'light';
  svg.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const attribute of ['class', 'style']) copies[index].removeAttribute(attribute);
    for (const property of PAINT)
      copies[index].setAttribute(property, style.getPropertyValue(property));
  });
  svg.style.colorScheme = '';
  copy.removeAttribute('aria-hidden');
  copy.style.background = 'white';
  download(name, [new XMLSerializer().serializeToString(copy)], 'image/svg+xml');
}

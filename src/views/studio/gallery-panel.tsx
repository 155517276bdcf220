import type { ReactElement } from 'react';
import { EXAMPLES } from './examples';
import { logoProjects, runProgram } from './studio-store';

export function GalleryPanel({ onChosen }: { onChosen: () => void }): ReactElement {
  const choose = (title: string, text: string): void => {
    logoProjects.open(title, text, { isKept: false });
    runProgram();
    onChosen();
  };
  return (
    <ul className="gallery">
      {EXAMPLES.map(({ id, title, about, text, thumbnail }) => (
        <li key={id}>
          <button type="button" onClick={() => choose(title, text)}>
            <img src={thumbnail} alt="" width={320} height={200} />
            <b>{title}</b> <span className="soft small">{about}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

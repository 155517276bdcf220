import { useState, type ReactElement } from 'react';
import { CommandButton } from '../components/ui/button';
import { useShortcuts, type Command } from '../store/commands';
import { HelpSheet } from './help-sheet';
import { ROUTES, type Route } from './routes';

export function Header({ route }: { route: Route | undefined }): ReactElement {
  const [isHelpOpen, setHelpOpen] = useState(false);
  const help: Command = {
    name: 'Keys',
    help: 'List the keys',
    keys: ['?'],
    enabled: true,
    run: () => setHelpOpen(true),
  };
  useShortcuts([help]);
  return (
    <header className="app-header">
      <span className="brand">
        <img src="icon.svg" alt="" width={28} height={28} />
        Slow &amp; Steady
      </span>
      <nav aria-label="Views">
        {ROUTES.map(({ name, path }) => (
          <a key={path} href={`#${path}`} aria-current={path === route?.path ? 'page' : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <div className="header-tools">
        <CommandButton command={help} icon="keys" className="keys-button" />
      </div>
      {isHelpOpen && <HelpSheet onClose={() => setHelpOpen(false)} />}
    </header>
  );
}

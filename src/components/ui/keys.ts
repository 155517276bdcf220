const NAMES: Record<string, string> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
  Escape: 'Esc',
};

/** A command's key as it is printed on a keyboard. */
export function keyName(key: string): string {
  return NAMES[key] ?? key.replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}

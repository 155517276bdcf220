import '@testing-library/jest-dom/vitest';
import '@vitest/web-worker';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

afterEach(() => {
  cleanup();
  localStorage.clear();
});

import './theme.css';
import './ui/ui.css';
import './app.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { keepForOffline } from './offline/offline.ts';
import { joinStudio } from './preview/guest.ts';
import { course, isPreview } from './site.ts';

async function start(root: Element): Promise<void> {
  if (isPreview) await joinStudio();
  if (course?.scorm) await (await import('./scorm/connect.ts')).connectToLms();
  createRoot(root).render(<App />);
  keepForOffline();
}

const root = document.querySelector('#root');
if (root) void start(root);

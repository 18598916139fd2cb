import './theme.css';
import './ui/ui.css';
import './app.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';

const root = document.querySelector('#root');
if (root) createRoot(root).render(<App />);

/** The parts of the player that its first screen does not show. They are downloaded together, behind it. */
import './steering/acting.css';

export { ContextPanel } from './panels/ContextPanel.tsx';
export { EvidencePanel } from './panels/EvidencePanel.tsx';
export { FilesPanel } from './panels/FilesPanel.tsx';
export { RoundsPanel } from './panels/RoundsPanel.tsx';
export { RulesPanel } from './panels/RulesPanel.tsx';
export { SessionPanel } from './panels/SessionPanel.tsx';
export { Conversation } from './steering/Conversation.tsx';
export { RunsDialog } from './steering/RunsDialog.tsx';
export { SayDialog } from './steering/SayDialog.tsx';
export { WhatIfDialog } from './steering/WhatIfDialog.tsx';

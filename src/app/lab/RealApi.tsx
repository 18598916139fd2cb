import type { ReactNode } from 'react';
import { fileOf, type AgentLanguage } from '../../scenario/lab.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Rich } from '../ui/Rich.tsx';
import { CodeBlock } from './BriefText.tsx';
import { useLabWords } from './words.ts';

/** How to run the same program against a real service. */
export function RealApi({ language }: { language: AgentLanguage }): ReactNode {
  const say = useLabWords().lab.realApi;
  const { url, key, model, task } = say.example;
  const command = [
    `export OPENAI_BASE_URL=${url}`,
    `export OPENAI_API_KEY=${key}`,
    `export MODEL=${model}`,
    `${language === 'py' ? 'python3' : 'node'} ${fileOf(language)} "${task}"`,
  ];
  return (
    <div className="lab-real">
      <h3>{say.title}</h3>
      <p>{say.same}</p>
      <p className="callout tone-warn">
        <strong>{say.warning}</strong>
        {say.risk}
      </p>
      <Disclosure summary={<b>{say.steps}</b>}>
        <p>{say.how}</p>
        <CodeBlock text={command.join('\n')} />
        <p>
          <Rich>{say.needs[language]}</Rich>
        </p>
      </Disclosure>
    </div>
  );
}

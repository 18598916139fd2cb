import type { ReactNode } from 'react';
import { usePreferences } from '../storage/preferences.ts';
import type { Name } from './entry.ts';

/** The name in the language that the page is not in. Some, such as Harness, have only one. */
export function OtherName({ name: [english, chinese] }: { name: Name }): ReactNode {
  const inEnglish = usePreferences(({ language }) => language === 'en');
  if (english.toLowerCase() === chinese.toLowerCase()) return null;
  return (
    <p className="hint" lang={inEnglish ? 'zh-CN' : 'en'}>
      {inEnglish ? chinese : english}
    </p>
  );
}

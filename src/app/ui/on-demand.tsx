import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useWords } from '../words/words.ts';

export type OnDemand<Props> = ComponentType<Props> & { preload(): void };

/**
 * A component that is downloaded when it first shows. Unlike `lazy`, it can be fetched ahead, and says so
 * when its download fails.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { Waiting = Loading, Failed = NotDownloaded }: { Waiting?: ComponentType; Failed?: ComponentType } = {},
): OnDemand<Props> {
  let loaded: { Component: ComponentType<Props> } | 'failed' | null = null;
  const download = async (): Promise<void> => {
    loaded = await load().then(
      (Component) => ({ Component }),
      () => 'failed' as const,
    );
  };
  function Downloaded(props: Props): ReactNode {
    const [state, setState] = useState<typeof loaded>(loaded === 'failed' ? null : loaded);
    useEffect(() => {
      if (state === null) void download().then(() => setState(loaded));
    }, [state]);
    if (state === null) return <Waiting />;
    return state === 'failed' ? <Failed /> : <state.Component {...props} />;
  }
  return Object.assign(Downloaded, { preload: () => void (loaded ?? download()) });
}

export const Nothing = (): ReactNode => null;

export function Loading(): ReactNode {
  return <p className="loading">{useWords().page.problems.loading}</p>;
}

/** A page remembers a failed import, so trying again takes a reload. The address holds the place. */
function NotDownloaded(): ReactNode {
  const { download, retry } = useWords().page.problems;
  return (
    <p className="callout tone-warn not-downloaded" role="alert">
      {download[0]}
      <button className="button" onClick={() => location.reload()}>
        {retry}
      </button>
    </p>
  );
}

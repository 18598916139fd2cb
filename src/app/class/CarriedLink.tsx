import { Code, Link, QrCode } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { create } from 'zustand';
import { iframeHtml } from '../../learning/export/markup.ts';
import { qrOf, qrSvg } from '../../learning/export/qr.ts';
import { labAuthoringIn } from '../../learning/labs/authoring-words.ts';
import { carriedLink, isSiteAddress, LONGEST_CARRIED } from '../../scenario/carried.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { download } from '../ui/download.ts';
import { takeFocus } from '../ui/keep-focus.ts';
import { VERBATIM } from '../ui/verbatim.ts';
import { useClassWords } from './words.ts';

const LOCALHOST = /^https?:\/\/(?:localhost|127\.[\d.]+|\[::1\])(?:[:/]|$)/i;

/** It outlasts the dialog, since every scenario is shared through the same site. */
const useSite = create(() => ({ site: location.origin + location.pathname }));

/** A link that carries the whole scenario, with its embed code and its QR code. */
export function CarriedLink({ scenario, yaml }: { scenario: Scenario; yaml: string }): ReactNode {
  const w = useClassWords();
  const say = w.teaching.share;
  const { id, title, lab } = scenario;
  const { site } = useSite();
  const link = useMemo(() => carriedLink(site.trim(), scenario, yaml), [site, scenario, yaml]);
  const svg = useMemo(() => {
    const modules = qrOf(link);
    return modules && qrSvg(modules);
  }, [link]);
  const problem = !isSiteAddress(site.trim())
    ? say.badSite
    : link.length > LONGEST_CARRIED
      ? say.tooLong(link.length, LONGEST_CARRIED)
      : null;
  const embed = (): string => iframeHtml(carriedLink(site.trim(), scenario, yaml, true), w.text(title));

  return (
    <>
      <label className="labelled">
        {say.site}
        <input
          className="field"
          type="text"
          ref={takeFocus}
          {...VERBATIM}
          value={site}
          onChange={({ target }) => useSite.setState({ site: target.value })}
        />
      </label>
      {LOCALHOST.test(site) && <p className="callout tone-warn">{say.onlyHere}</p>}
      {problem ? (
        <p className="callout tone-bad">{problem}</p>
      ) : (
        <>
          <label className="labelled">
            {lab ? labAuthoringIn(w.language).linkCarries : say.link}
            <input
              className="field"
              type="text"
              readOnly
              value={link}
              onFocus={({ target }) => target.select()}
            />
          </label>
          <div className="row">
            <CopyButton
              className="button primary"
              icon={<Link />}
              label={w.page.player.share}
              text={() => link}
            />
            <CopyButton className="button" icon={<Code />} label={say.embed} text={embed} />
          </div>
          {svg ? (
            <div className="row qr">
              <img alt={say.qr} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
              <div className="stack">
                <p className="hint">{say.qrUse}</p>
                <button className="button small" onClick={() => download(`${id}.svg`, svg)}>
                  <QrCode />
                  {say.saveQr}
                </button>
              </div>
            </div>
          ) : (
            <p className="hint">{say.noQr}</p>
          )}
        </>
      )}
    </>
  );
}

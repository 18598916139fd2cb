import { hashOf } from '../../../core/hash.ts';
import { escaped } from '../markup.ts';

export const MANIFEST_FILE = 'imsmanifest.xml';

/** The content packaging schema allows no more. */
const LONGEST_TITLE = 200;

const address = (path: string): string => escaped(path.split('/').map(encodeURIComponent).join('/'));

/** A SCORM 1.2 manifest for one SCO, the whole course, which starts at `index.html`. */
export function scormManifest(title: string, scenarios: readonly string[], files: readonly string[]): string {
  const shown = escaped(Array.from(title.replace(/\s+/g, ' ').trim()).slice(0, LONGEST_TITLE).join(''));
  // The same for the same scenarios, so that an LMS takes a corrected package as an update.
  const identifier = `turnlab-${hashOf(scenarios.toSorted().join(' ')).toString(36)}`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${shown}</title>
      <item identifier="lesson" identifierref="site" isvisible="true">
        <title>${shown}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((path) => `      <file href="${address(path)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

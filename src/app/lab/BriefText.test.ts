import { expect, test } from 'vitest';
import { BriefText } from './BriefText.tsx';

/** These components have no state, so calling them renders them. Only elements are written in <angle brackets>. */
function outline(node): string {
  if (Array.isArray(node)) return node.map(outline).join('');
  if (typeof node === 'string') return node.replaceAll('<', '&lt;');
  if (!node) return '';
  if (typeof node.type === 'function') return outline(node.type(node.props));
  const inside = outline(node.props.children);
  return typeof node.type === 'string' && node.type !== 'div'
    ? `<${node.type}>${inside}</${node.type}>`
    : inside;
}

test.each([
  ['中文\n换行, and\nEnglish', '<p>中文换行, and\nEnglish</p>'],
  ['Do:\n- a\n  b\n- c\n1. d', '<p>Do:</p><ul><li>a\nb</li><li>c</li></ul><ol><li>d</li></ol>'],
  ['```js\n- x\n\n  y\n```\n```\nopen', '<pre>- x\n\n  y</pre><pre>open</pre>'],
  ['**run `a**b`** 2 ** 3 `', '<p><strong>run <code>a**b</code></strong> 2 ** 3 `</p>'],
  ['**注意：**别改`x`', '<p><strong>注意：</strong>别改<code>x</code></p>'],
  ['<b>a*b*c</b> \\. calls[0](x) __init__', '<p>&lt;b>a*b*c&lt;/b> \\. calls[0](x) __init__</p>'],
])('a brief lays out %j', (text, html) => {
  expect(outline(BriefText({ text }))).toBe(html);
});

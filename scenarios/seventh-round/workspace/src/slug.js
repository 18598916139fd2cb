export function slugify(title) {
  const s = title.trim().toLowerCase();
  return s.replace(' ', '-');
}

// Card faces, 64 by 90, with an index that can be read when only the left edge shows.

const SUITS = {
  S: "M0-10C3-5 9.5-2 9.5 2.8c0 4.8-6 6-8.3 2.2.3 2.5 1.2 4 2.8 5h-8c1.6-1 2.5-2.5 2.8-5C-3.5 8.8-9.5 7.6-9.5 2.8-9.5-2-3-5 0-10Z",
  H: "M0 10C-3 5-9.5 1-9.5-4.2-9.5-10.5-1.5-11 0-5c1.5-6 9.5-5.5 9.5.8C9.5 1 3 5 0 10Z",
  D: "M0-10.5Q3.5-4.5 8.2 0 3.5 4.5 0 10.5-3.5 4.5-8.2 0-3.5-4.5 0-10.5Z",
  C: "M-2.7-1.7A4.6 4.6 0 1 1 2.7-1.7 4.6 4.6 0 1 1 1.1 4.4C1.3 7.2 2.2 9 4 10h-8c1.8-1 2.7-2.8 2.9-5.6A4.6 4.6 0 1 1-2.7-1.7Z",
};

// Rows of pips, top to bottom: how many stand side by side.
const PIP_ROWS = {
  2: [1, 1],
  3: [1, 1, 1],
  4: [2, 2],
  5: [2, 1, 2],
  6: [2, 2, 2],
  7: [2, 1, 2, 2],
  8: [2, 2, 2, 2],
  9: [2, 2, 1, 2, 2],
  T: [2, 2, 2, 2, 2],
};

const GOLD = "#d9a520";
const HATS = {
  K: `<path d="M-10-9-12-23l6.5 6L0-26l5.5 9L12-23 10-9Z" fill="${GOLD}"/><path d="M-8 3Q0 20 8 3 0 8-8 3Z" fill="#8b8f94"/>`,
  Q: `<path d="M-9-9q-6 12-3 21l5-3V-6h14V9l5 3q3-9-3-21Z" fill="#7a4a21"/><path d="M-9-8-11-17l6 3 5-7 5 7 6-3-2 9Z" fill="${GOLD}"/><circle cy="-22" r="2"/>`,
  J: `<path d="M2-13q6-12 12-10-1 8-10 12Z" fill="${GOLD}"/><path d="M-12-6q-1-11 12-10t10 9Z"/>`,
};

const pip = (suit, x, y, size) =>
  `<path d="${SUITS[suit]}" transform="translate(${x} ${y}) scale(${size / 20})"/>`;

const text = (words, x, y, size, extra = "") =>
  `<text x="${x}" y="${y}" font-size="${size}" text-anchor="middle" ${extra}>${words}</text>`;

const fit = (width) => `textLength="${width}" lengthAdjust="spacingAndGlyphs"`;

const HEAD =
  '<ellipse rx="8" ry="9.5" fill="#f1d3ae"/><g fill="#222"><circle cx="-3" cy="-1.5" r="1"/><circle cx="3" cy="-1.5" r="1"/></g>';

function middle(rank, suit) {
  if (rank === "A") return pip(suit, 39, 64, 36);
  if (HATS[rank]) {
    return `<g transform="translate(43 54)"><path d="M-16 31q-1-19 10-22h12q11 3 10 22Z"/>
      <path d="M0 12v19M-11 13 0 21l11-8" stroke="${GOLD}" stroke-width="2" fill="none"/>${HEAD}${HATS[rank]}</g>`;
  }
  const rows = PIP_ROWS[rank];
  const gap = Math.min(20, 46 / (rows.length - 1));
  return rows
    .flatMap((count, row) => {
      const y = 56 + (row - (rows.length - 1) / 2) * gap;
      return (count === 1 ? [44] : [36.5, 51.5]).map((x) =>
        pip(suit, x, y, rows.length > 4 ? 10.5 : 12.5),
      );
    })
    .join("");
}

function joker(big) {
  return `${big ? text("BIG", 22, 22, 21, fit(36)) : text("LITTLE", 23, 20, 17, fit(39))}
    <g transform="translate(27 58) scale(${big ? 1.1 : 0.9})">${HEAD}
    <path d="M-4 3.5q4 4 8 0" fill="none" stroke="#222"/>
    <path d="M-9-4q-2-8-9-5 5-13 14-4 0-8 4-12 4 4 4 12 9-9 14 4-7-3-9 5Q0-8-9-4Z"/>
    <g fill="${GOLD}"><circle cx="-18" cy="-8" r="2.5"/><circle cy="-25" r="2.5"/><circle cx="18" cy="-8" r="2.5"/></g></g>
    ${text("JOKER", 25, 82, 11, fit(37))}`;
}

export function face(card) {
  const [rank, suit] = card;
  const art =
    suit === "J"
      ? joker(rank === "B")
      : (rank === "T" ? text("10", 17, 26, 27, fit(27)) : text(rank, 15, 26, 27)) +
        pip(suit, 15, 42, 20) +
        `<g class="o6-art">${middle(rank, suit)}</g>`;
  return `<svg viewBox="0 0 64 90" aria-hidden="true" focusable="false">${art}</svg>`;
}

const STROKES = {
  place: "M8 14.5s4.5-4.2 4.5-8a4.5 4.5 0 0 0-9 0c0 3.8 4.5 8 4.5 8zM8 6.4v.2",
  quest: "M3.5 14.5v-13M3.5 2.5h9l-2 3 2 3h-9",
  clock: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5v3l2 1.5",
  person: "M8 2a2.75 2.75 0 1 0 0 5.5A2.75 2.75 0 0 0 8 2zM2.5 14c.5-3 2.5-4 5.5-4s5 1 5.5 4",
  search: "M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2zM10.7 10.7 14 14",
  promise: "M5.5 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM10.5 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  heart: "M8 13.5C3 10 2 7.7 2 5.8a3.1 3.1 0 0 1 6-1 3.1 3.1 0 0 1 6 1c0 1.9-1 4.2-6 7.7z",
  spark: "M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z",
  coin: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5.5 10.5 8 8 10.5 5.5 8z",
  pack: "M6 2h4L9 5c3 1.5 4 4 4 6s-2 3-5 3-5-1-5-3 1-4.5 4-6zM6.5 5h3",
  rise: "M3.5 8 8 3.5 12.5 8M3.5 12.5 8 8l4.5 4.5",
  die: "M8 1.5l5.5 3.2v6.6L8 14.5l-5.5-3.2V4.7zM8 5l3 5.5H5z",
  voice: "M2.5 3h11v8H7l-3 3v-3H2.5z",
  book: "M8 4C6.5 2.8 4.5 2.5 2 2.5v10c2.5 0 4.5.3 6 1.5 1.5-1.2 3.5-1.5 6-1.5v-10c-2.5 0-4.5.3-6 1.5zv10",
  arrow: "M2.5 8h11M9.5 4l4 4-4 4",
};

export type IconName = keyof typeof STROKES;

/** A decorative icon, for use beside words that say the same. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden>
      <path d={STROKES[name]} />
    </svg>
  );
}

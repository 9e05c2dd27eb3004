/** Says which optional packages the server's machine lacks, and what that costs. It shows nothing if none is missing. */
export function MissingPackages({ notices }: { notices: string[] }) {
  if (notices.length === 0) return null;
  return (
    <section className="card" aria-label="Missing on this machine">
      <h2>Missing on this machine</h2>
      {notices.map((notice) => (
        <p key={notice}>{notice}</p>
      ))}
    </section>
  );
}

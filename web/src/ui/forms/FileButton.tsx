import { useRef } from "react";

interface Props {
  label?: string;
  accept?: string;
  onChoose: (file: File) => void;
}

export function FileButton({ label = "Import a file", accept, onChoose }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => chooser.current?.click()}>
        {label}
      </button>
      <input
        ref={chooser}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          target.value = ""; // Otherwise the same file, once fixed, could not be chosen again.
        }}
      />
    </>
  );
}

import { useState } from 'react';
import 'pastimes/mine-field';
import type {} from 'pastimes/react';

export default function App() {
  const [rows, setRows] = useState<number>();
  const [wins, setWins] = useState<string[]>([]);
  return (
    <>
      <mine-field
        persist={false}
        seed="a"
        rows={rows}
        ongame-win={(event) => setWins([...wins, event.detail.game])}
      />
      <button id="resize" onClick={() => setRows(rows ? undefined : 12)}>
        Resize
      </button>
      <output>{wins.join()}</output>
      {/* @ts-expect-error: a layout is text */}
      {rows === 0 && <mine-field layout={[]} />}
    </>
  );
}

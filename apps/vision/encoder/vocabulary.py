"""Splits texts into tokens without holding the whole vocabulary in memory.

SigLIP 2's tokenizer takes seconds to load and more memory than the text tower. But byte-pair
encoding can only ever form pieces that occur in the text, so a tokenizer made of just those
pieces gives the same tokens. They are looked up in a SQLite file, for each text.
"""

import json
import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

from tokenizers import CompiledTokenizer, Padding, Tokenizer, Truncation

from .store import TOKENIZER

DATABASE = "vocabulary.sqlite3"
SPACE_MARK = "▁"
MARKS_SPACES = {"type": "Replace", "pattern": {"String": " "}, "content": SPACE_MARK}


def write_vocabulary(tokenizer_file: Path, folder: Path) -> None:
    settings = json.loads(tokenizer_file.read_bytes())
    model = settings["model"]
    if model["type"] != "BPE" or settings["normalizer"] != MARKS_SPACES:
        # Any other kind, such as the first SigLIP's small one, is loaded whole.
        shutil.copyfile(tokenizer_file, folder / TOKENIZER)
        return

    ids: dict[str, int] = model["vocab"]
    merges = defaultdict(list)  # For each piece: the rank and the place of each join that makes it.
    for rank, pair in enumerate(model.pop("merges")):
        left, right = pair.split(" ") if isinstance(pair, str) else pair
        merges[left + right].append((rank, len(left)))
    always_needed = [token["content"] for token in settings["added_tokens"]]
    always_needed += [f"<0x{byte:02X}>" for byte in range(256)] + list(map(chr, range(128)))
    model["vocab"] = {piece: ids[piece] for piece in always_needed if piece in ids}

    with closing(sqlite3.connect(folder / DATABASE)) as database, database:
        database.execute("CREATE TABLE tokenizer (settings, longest_piece)")
        database.execute("CREATE TABLE pieces (piece PRIMARY KEY, id, merges) WITHOUT ROWID")
        database.execute(
            "INSERT INTO tokenizer VALUES (?, ?)", (json.dumps(settings), max(map(len, ids)))
        )
        database.executemany(
            "INSERT INTO pieces VALUES (?, ?, ?)",
            ((piece, ids[piece], json.dumps(merges.pop(piece, []))) for piece in sorted(ids)),
        )


class Vocabulary:
    def __init__(self, folder: Path, length: int) -> None:
        self._length = length
        self._whole = None
        if (folder / TOKENIZER).exists():
            self._whole = self._compile(Tokenizer.from_file(folder / TOKENIZER))
            return
        self._address = f"{(folder / DATABASE).resolve().as_uri()}?mode=ro&immutable=1"
        [(settings, self._longest_piece)] = self._query("SELECT * FROM tokenizer")
        self._settings = json.loads(settings)

    def token_ids(self, text: str) -> list[int]:
        """Cut or padded to the model's length."""
        tokenizer = self._whole or self._tokenizer_for(text)
        return list(tokenizer.encode(text, encode_special_tokens=True).ids)

    def _tokenizer_for(self, text: str) -> CompiledTokenizer:
        marked = text.replace(" ", SPACE_MARK)
        stretches = {
            marked[start : start + size]
            for start in range(len(marked))
            for size in range(1, self._longest_piece + 1)
        }
        rows = self._query(
            "SELECT * FROM pieces WHERE piece IN (SELECT value FROM json_each(?))",
            json.dumps(list(stretches)),
        )
        merges = sorted(
            (rank, piece[:place], piece[place:])
            for piece, _, joins in rows
            for rank, place in json.loads(joins)
        )
        model = self._settings["model"]
        model = model | {
            "vocab": model["vocab"] | {piece: number for piece, number, _ in rows},
            "merges": [pair for _, *pair in merges],
        }
        return self._compile(Tokenizer.from_str(json.dumps(self._settings | {"model": model})))

    def _compile(self, tokenizer: Tokenizer) -> CompiledTokenizer:
        pad_id = tokenizer.padding.pad_id if tokenizer.padding else 0
        tokenizer.padding = Padding(length=self._length, pad_id=pad_id)
        tokenizer.truncation = Truncation(max_length=self._length)
        return tokenizer.compile()

    def _query(self, sql: str, *parameters: str) -> list[Any]:
        # A connection of its own each time, since callers come from any thread.
        with closing(sqlite3.connect(self._address, uri=True)) as database:
            return database.execute(sql, parameters).fetchall()

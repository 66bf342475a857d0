"""Suits and ranks as paths, so that cards look the same whatever fonts a device has."""

from clover.cards import JACK, KING, QUEEN, Suit

SUITS = {
    Suit.CLUBS: (
        "M50 2a23 23 0 0 0-17.5 37.9A23 23 0 1 0 45 71.5C44 83 40 91 32 98h36c-8-7-12-15-13"
        "-26.5A23 23 0 1 0 67.5 39.9 23 23 0 0 0 50 2z"
    ),
    Suit.SPADES: (
        "M50 1C41 20 6 38 6 61c0 13 9 21 21 21 8 0 14-3 18-9-1 11-5 18-12 25h34c-7-7-11-14-12-25"
        " 4 6 10 9 18 9 12 0 21-8 21-21C94 38 59 20 50 1z"
    ),
    Suit.HEARTS: (
        "M50 97C40 78 3 58 3 31 3 15 14 5 27 5c11 0 19 7 23 17C54 12 62 5 73 5c13 0 24 10 24 26"
        " 0 27-37 47-47 66z"
    ),
    Suit.DIAMONDS: "M50 0Q68 28 91 50 68 72 50 100 32 72 9 50 32 28 50 0z",
}
"""Filled, in a square of 100."""

RANKS = (
    "M8 92 36 8l28 84M17 69h38",
    "M11 30C11 2 59 0 59 30c0 22-34 36-48 62h50",
    "M12 22C19 2 57 2 57 28c0 14-12 20-25 20 15 0 28 7 28 22 0 29-43 29-50 6",
    "M50 92V8L8 68h57",
    "M56 8H18l-5 39c18-13 47-7 47 19 0 32-41 33-50 12",
    "M53 13C31-2 10 16 10 56c0 26 11 36 25 36 16 0 25-12 25-26 0-32-45-34-50-4",
    "M9 8h51C44 32 32 58 28 92",
    "M35 47C5 44 7 8 35 8s30 36 0 39C1 50 2 92 35 92s34-42 0-45z",
    "M17 87c22 15 43-3 43-43C60 18 49 8 35 8 19 8 10 20 10 34c0 32 45 34 50 4",
    "M6 20 20 8v84M70 8C52 8 47 28 47 50s5 42 23 42 23-20 23-42S88 8 70 8z",
    "M52 8v60c0 32-41 30-42 4",
    "M41 8C19 8 9 26 9 50s10 42 32 42 32-18 32-42S63 8 41 8zM48 68l27 26",
    "M11 8v84M60 8 11 60m19-18 34 50",
)
"""Ace to King. Stroked, in a square of 100."""

_B = "M13 8h22c28 0 28 39 0 39H13h24c31 0 31 45 0 45H13z"
LETTERS = {
    "B": _B,
    "D": "M12 8h16c46 0 46 84 0 84H12z",
    "R": "M12 92V8h23c31 0 31 46 0 46H12m23 0 25 38",
    "V": "M8 8l28 84L64 8",
    # Cyrillic
    "В": _B,
    "Д": "M4 98V80h64v18M14 80c8-16 10-40 10-72h33v72",
    "К": RANKS[-1],
    "Т": "M7 8h58M36 8v84",
}
"""Those of other languages' cards. Any other is set in the device's own type."""

_PEARL = "a6.5 6.5 0 1 0 .01 0z"
EMBLEMS = {
    JACK: (
        "M20 79C2 70 2 50 22 42c16-7 42-8 58 0 16 9 14 28 0 37z",
        "M19 82h62v12H19zM50 34C54 12 74 1 98 3 94 24 76 38 50 34z",
    ),
    QUEEN: (
        "M22 79 7 42q14 14 19 4l2-17q9 20 15 8l7-17 7 17q6 12 15-8l2 17q5 10 19-4L78 79z",
        f"M21 82h58q3 6 0 12H21q-3-6 0-12zM7 28{_PEARL}M28 15{_PEARL}M50 6{_PEARL}"
        f"M72 15{_PEARL}M93 28{_PEARL}",
    ),
    KING: (
        "M12 79 3 24l26 20 21-21 21 21 26-20-9 55z",
        "M12 82h76v13H12zM46 0h8v7h8v8h-8v10h-8V15h-8V7h8z",
    ),
}
"""A cap with a feather, a tiara and a crown: the part in the suit's colour, and the gold."""

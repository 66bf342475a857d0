"""Hypothesis strategies that damage good input, which gets further than noise does."""

import copy

from hypothesis import strategies as st

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


@st.composite
def mangled(draw, text):
    pieces = st.text(max_size=3) | st.text(sorted(set(text)), max_size=4)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(pieces) + text[start + draw(st.integers(0, 5)) :]
    return text


@st.composite
def with_wrong_field(draw, document):
    """The JSON document with one value, at any depth, replaced or removed."""
    document = inner = copy.deepcopy(document)
    while True:
        key = draw(st.sampled_from(list(inner if isinstance(inner, dict) else range(len(inner)))))
        if not (isinstance(inner[key], dict | list) and inner[key] and draw(st.integers(0, 5))):
            break
        inner = inner[key]
    if draw(st.booleans()):
        inner[key] = draw(JSON)
    else:
        del inner[key]
    return document

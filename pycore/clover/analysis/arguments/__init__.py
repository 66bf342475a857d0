"""Why a position is lost, in steps that a player can check by looking at the cards.

`clauses` and `values` hold the arguments, and `finder` searches for them. `rings` and `lessons`
need no search. Only `finder`, `proofs` and `tries` load the solver.
"""

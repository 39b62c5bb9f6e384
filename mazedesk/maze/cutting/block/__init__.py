"""Fat capitals, drawn afresh on the cells of each board.

Sheets and books are remade from their numbers, so all of this is frozen, and in whole numbers.
"""

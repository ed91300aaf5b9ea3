(move d1 d2 peg2)
(move d2 peg1 peg3)
(move d1 peg2 d2)

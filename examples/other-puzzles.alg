# Pyraminx L4E
@puzzle pyraminx

sledge = R' L R L'
Clockwise edges:     R U' R' U' R U' R'
Anticlockwise edges: R U R' U R U R'
Two flips:           $sledge U L' U' L

# Skewb L2L
@puzzle skewb

S is the sledgehammer and H the hedgeslammer, so each undoes the other.
Sledge:       R' F R F'
Both sides:   S y2 S

# Megaminx last layer
@puzzle megaminx

A face takes five turns to come round, so the two directions of a double turn differ.
Sune:          R U R' U R U2' R'
Antisune:      R U2 R' U' R U' R'
Two twists:    [[R', Dfr']2, U]

# FTO
@puzzle fto

Hedge: [R, B']

# Square-1
@puzzle square-1

## Cube shape

Muffin / Square: / 2,0 / 3,0 /
Barrel / Barrel: / 3,3 /

# Clock
@puzzle clock

Scramble: UR2+ DR6+ DL1+ UL5- U5+ R5- D2+ L6+ ALL1+ y2 U4- R2+ D2- L5+ ALL0+

import { createSheetFile } from "./sheetFile.js";

/** It has five mistakes: T, Ub, OLL 26, and two cells of the grid. */
const TEXT = `# PLL
Case,Alg
T,R U R' U' R' F R2 U' R' U R U R' F'
Ua,M2 U M U2 M' U M2
Ub,M2 U M U2 M' U' M2
H,M2 U M2 U2 M2 U M2
Z,M' U M2 U M2 U M' U2 M2
Aa,x R' U R' D2 R U' R' D2 R2 x'
Ab,x R2 D2 R U R' D2 R U' R x'
F,R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R
Ja,R' U L' U2 R U' R' U2 R L
Y,F R U' R' U' R U R' F' R U R' U' R' F R F'

# OLL
Case,Alg
21,R U2 R' U' R U R' U' R U' R'
26,R U R' U R U2 R'
33,R U R' U' R' F R F'
37,F R' F' R U R U' R'
44,F U R U' R' F'
45,F R U R' U' F'

# UFR corners
,UBL,UBR,UFL,RDF,LDF
UBL,,"[L' D: [U, R' D R]]","[R': [U', D' L D L']]","[R' D' R, U2]","[R' D R, U2]"
UBR,"[L' D: [R' D R, U]]",,"[L D': [U', R D' R']]","[U, R' D' R]","[R' D R, U]"
UFL,"[R': [D' L D L', U']]","[L D': [R D' R', U']]",,"[R' D' R, U']","[R' D R, U']"
RDF,"[U2, R' D' R]","[U, R' D' R]","[U', R' D' R]",,"[L D: [D2, L' U L]]"
LDF,"[U2, R' D R]","[U, R' D R]","[U', R' D R]","[L D: [L' U L', D2]]",
`;

export const EXAMPLE = createSheetFile("Example.csv", TEXT);

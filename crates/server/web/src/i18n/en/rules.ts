// The sheet of rules.

export const rules = {
  print: 'Print',
  topics: {
    setup: [
      'Setting up',
      'Each player has a light corner on the right, and the queen starts on her own colour. White moves first. Then you take turns, and may not skip one.',
    ],
    capture: [
      'Capturing',
      'Move onto an enemy piece to take it off the board. You cannot take your own pieces, and only a knight jumps over others.',
    ],
    king: ['King', 'One square in any direction, but never onto a square that is attacked.'],
    queen: ['Queen', 'Any distance, straight or diagonally. Worth 9 pawns.'],
    rook: ['Rook', 'Any distance, forwards, backwards or sideways. Worth 5 pawns.'],
    bishop: ['Bishop', 'Any distance diagonally. Worth 3 pawns.'],
    knight: ['Knight', 'Two squares one way, then one to the side, over anything in between. Worth 3 pawns.'],
    pawn: ['Pawn', 'One square forwards, or two on its first move. It captures only one square diagonally forwards.'],
    promotion: [
      'Promotion',
      'A pawn that reaches the far end must become a queen, rook, bishop or knight. It need not be one that was taken.',
    ],
    passant: [
      'En passant',
      'If a pawn moves two squares and lands beside yours, you may take it as if it had moved one. You must do so on the very next move.',
    ],
    castling: [
      'Castling',
      'The king moves two squares towards a rook, which hops over it. Neither may have moved, and the squares between must be empty. The king may not be in check, cross an attacked square or land on one.',
    ],
    check: [
      'Check',
      'A king that is attacked must be saved at once: move it, block the attack, or take the attacker. No move may leave your own king attacked.',
    ],
    checkmate: [
      'Checkmate',
      'A check with no way out wins the game. You also win if your opponent resigns or runs out of time, as long as you could still give checkmate.',
    ],
    draws: [
      'Draws',
      'Stalemate: no legal move, but no check. Neither side can mate. Both agree. You may claim a draw when a position comes up three times, or after 50 moves each with no capture or pawn move.',
    ],
  },
};

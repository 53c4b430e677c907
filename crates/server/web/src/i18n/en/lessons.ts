// The lessons' words, in the order of their exercises in learn/lessons.json.

import type { LessonText } from '../lesson-text';

const texts = {
  aim: {
    title: 'The aim of the game',
    exercises: [
      {
        say: 'Chess is a battle of two armies. It began in India, about 1,500 years ago.',
        ask: 'Tap the white king. It has a cross on top.',
        help: 'The white king stands in the middle of the bottom row, on e1.',
      },
      {
        say: 'You win by trapping the other king. That is checkmate, from the Persian for “the king is helpless”.',
        ask: 'How do you win?',
        answers: ['Take all the pawns', 'Trap the king', 'Cross the board'],
        help: 'Only one piece decides the game: the king.',
      },
      {
        say: 'To move a piece, tap it and then tap where it goes. You can also drag it.',
        ask: 'Win your first game: move from a1 to a8.',
      },
    ],
  },
  board: {
    title: 'The board',
    exercises: [
      {
        say: 'The board has 64 squares. Each player has a light corner on the right.',
        ask: 'Tap your light corner.',
        help: 'Your light corner is h1, nearest to you on the right.',
      },
      {
        say: 'Each square has a name: the letter below it, then the number beside it.',
        ask: 'Tap e4.',
        help: 'For e4, find the letter e, then go up to row 4.',
      },
      {
        say: 'Pawns stand in front. Rooks go in the corners, then knights, then bishops.',
        ask: 'Tap a square for a white knight.',
        help: 'A white knight stands next to a white rook, on b1 or g1.',
      },
      {
        say: 'The queen starts on her own colour. The king stands beside her.',
        ask: 'Tap the white queen’s square.',
        help: 'The white queen starts on d1, the light square between her bishops.',
      },
    ],
  },
  turns: {
    title: 'Who goes first',
    exercises: [
      {
        say: 'White always starts. To choose sides, one player hides a pawn in each hand, and the other picks.',
        ask: 'Who moves first?',
        answers: ['White', 'Black', 'The youngest'],
        help: 'The side with the lighter pieces always starts.',
      },
      {
        say: 'Tap a piece, and dots show where it can go.',
        ask: 'Make White’s first move.',
      },
      {
        say: 'Then you take turns, one move each. Nobody may skip a turn.',
        ask: 'Now you are Black. Answer!',
      },
    ],
  },
  pawn: {
    title: 'The pawn',
    exercises: [
      {
        say: 'A pawn walks straight ahead, one square at a time. It never goes back.',
        ask: 'Visit each ring.',
      },
      {
        say: 'On its very first move, a pawn may go two squares.',
        ask: 'Reach d4 in one move.',
      },
      {
        say: 'A pawn cannot take what is in front of it. It takes one square diagonally forwards.',
        ask: 'Take the piece on e5.',
      },
    ],
  },
  rook: {
    title: 'The rook',
    exercises: [
      {
        say: 'A rook moves in a straight line, as far as it likes.',
        ask: 'Go to the ring.',
      },
      {
        say: 'It goes forwards, backwards or sideways.',
        ask: 'Visit each ring.',
      },
      {
        say: 'It cannot jump over other pieces.',
        ask: 'Find a way round to the ring.',
      },
    ],
  },
  knight: {
    title: 'The knight',
    exercises: [
      {
        say: 'A knight moves in an L: two squares one way, then one to the side.',
        ask: 'Jump to the ring.',
      },
      {
        say: 'It is the only piece that jumps over others.',
        ask: 'Jump out to f3.',
      },
      {
        say: 'Each jump lands on the other colour.',
        ask: 'Visit each ring.',
      },
    ],
  },
  bishop: {
    title: 'The bishop',
    exercises: [
      {
        say: 'A bishop moves diagonally, as far as it likes.',
        ask: 'Go to the ring.',
      },
      {
        say: 'It stays on one colour for the whole game.',
        ask: 'Visit each ring.',
      },
      {
        say: 'You have one bishop for each colour.',
        ask: 'Visit each ring.',
      },
    ],
  },
  queen: {
    title: 'The queen',
    exercises: [
      {
        say: 'The queen is the strongest piece. She moves straight, like a rook.',
        ask: 'Go to the ring.',
      },
      {
        say: 'She also moves diagonally, like a bishop.',
        ask: 'Go to the ring.',
      },
      {
        say: 'She cannot turn during a move, or jump.',
        ask: 'Visit each ring.',
      },
    ],
  },
  king: {
    title: 'The king',
    exercises: [
      {
        say: 'The king moves one square, in any direction.',
        ask: 'Visit each ring.',
      },
      {
        say: 'It may never step where it could be taken.',
        ask: 'Try to move it to f3, and see what happens.',
      },
      {
        say: 'So two kings never stand side by side.',
        ask: 'Walk past the black king to the ring.',
      },
    ],
  },
  capture: {
    title: 'Capturing and defending',
    exercises: [
      {
        say: 'To take a piece, move onto its square. It leaves the board.',
        ask: 'Take the bishop.',
      },
      {
        say: 'A piece is defended if a friend could take back.',
        ask: 'Take the knight that is not defended.',
      },
      {
        say: 'Black’s rook attacks your knight. You can move it, or defend it.',
        ask: 'Keep your knight safe.',
      },
    ],
  },
  promotion: {
    title: 'Promotion',
    exercises: [
      {
        say: 'A pawn that reaches the far end becomes a queen, rook, bishop or knight.',
        ask: 'Promote your pawn.',
      },
      {
        say: 'It can promote by taking, too. You may have more than one queen.',
        ask: 'Promote your pawn.',
      },
      {
        say: 'A queen is nearly always best. But here a knight would attack king and queen at once.',
        ask: 'Promote to a knight.',
      },
    ],
  },
  castling: {
    title: 'Castling',
    exercises: [
      {
        say: 'Castling tucks your king away. It moves two squares towards a rook, and the rook hops over it.',
        ask: 'Castle: move your king to g1.',
      },
      {
        say: 'You can castle on either side, if the squares in between are empty.',
        ask: 'Castle on the side that is clear.',
      },
      {
        say: 'You cannot castle once the king or that rook has moved, even if it has come back.',
        ask: 'This rook has moved before. Try to castle.',
      },
      {
        say: 'You cannot castle while your king is attacked.',
        ask: 'Try it, and see.',
      },
      {
        say: 'The king may not cross an attacked square.',
        ask: 'Only one side is safe. Castle there.',
      },
      {
        say: 'Nor may the king land on an attacked square.',
        ask: 'Castle on the safe side.',
      },
    ],
  },
  passant: {
    title: 'En passant',
    exercises: [
      {
        say: 'Black’s pawn has just run two squares, past yours. You may take it as if it had moved only one.',
        ask: 'Take it by moving to d6.',
      },
      {
        say: 'This is en passant: French for “in passing”. Only pawns can do it.',
        ask: 'Black has just played g7 to g5. Take en passant.',
      },
      {
        say: 'You must do it at once. One move later, the chance is gone.',
        ask: 'Black last moved its king. Try to take the pawn.',
      },
    ],
  },
  check: {
    title: 'Check',
    exercises: [
      {
        say: 'A king that is attacked is in check.',
        ask: 'Give check with your rook.',
      },
      {
        say: 'Any piece but the king can give check.',
        ask: 'Give check with your bishop.',
      },
      {
        say: 'You need not say “check”, but with a beginner it is kind to.',
        ask: 'Give check with your knight.',
      },
    ],
  },
  escape: {
    title: 'Three ways out of check',
    exercises: [
      {
        say: 'In check, you must save your king at once. The first way is to move it.',
        ask: 'Move your king to safety.',
      },
      {
        say: 'The second way is to put a piece in between.',
        ask: 'Block the check.',
      },
      {
        say: 'The third way is to take the attacker.',
        ask: 'Take the rook.',
      },
      {
        say: 'A knight jumps, so its check cannot be blocked. Only the other two ways work.',
        ask: 'Try to block with your bishop.',
      },
    ],
  },
  checkmate: {
    title: 'Checkmate',
    exercises: [
      {
        say: 'A check with no way out is checkmate, and wins the game.',
        ask: 'Give checkmate with a rook.',
      },
      {
        say: 'Your king can help, by guarding squares or protecting the queen.',
        ask: 'Give checkmate.',
      },
      {
        say: 'A king can be shut in by its own pieces.',
        ask: 'Give checkmate.',
      },
      {
        say: 'At the start, only the king defends f7.',
        ask: 'Give checkmate.',
      },
    ],
  },
  stalemate: {
    title: 'Stalemate',
    exercises: [
      {
        say: 'Black has no move, but is not in check. That is stalemate, and nobody wins.',
        ask: 'What is the result?',
        answers: ['White wins', 'Black skips a turn', 'A draw'],
        help: 'Without check there is no checkmate, and turns are never skipped.',
      },
      {
        say: 'It is easy to stalemate by accident.',
        ask: 'See how: leave Black with no move, and no check.',
      },
      {
        say: 'When you are winning, make sure that the other side can move, or is in check.',
        ask: 'Give checkmate, not stalemate.',
      },
    ],
  },
  material: {
    title: 'Too little to win',
    exercises: [
      {
        say: 'If nobody can give checkmate any more, the game is a draw.',
        ask: 'Take the last pawn.',
      },
      {
        say: 'A king with just one bishop, or one knight, cannot checkmate a lone king.',
        ask: 'Can White win?',
        answers: ['Yes', 'No, it is a draw'],
        help: 'One bishop is too little, even if Black helps.',
      },
      {
        say: 'Remember what a pawn can become.',
        ask: 'Could White still win?',
        answers: ['Yes', 'No, it is a draw'],
        help: 'White’s pawn could become a queen, and then give checkmate.',
      },
    ],
  },
  draws: {
    title: 'The other draws',
    exercises: [
      {
        say: 'If the same position comes up three times, you may claim a draw. Checking for ever can save a lost game.',
        ask: 'How often must a position come up?',
        answers: ['Twice', 'Three times', 'Ten times'],
        help: 'You can claim on the third time.',
      },
      {
        say: 'You may also claim a draw after 50 moves each with no capture and no pawn move.',
        ask: 'What starts the count again?',
        answers: ['A pawn move', 'A check', 'A king move'],
        help: 'Only a capture or a pawn move starts the count again.',
      },
      {
        say: 'Running out of time loses, unless the other side could never give checkmate.',
        ask: 'White’s time runs out here. What is the result?',
        answers: ['White wins', 'Black wins', 'A draw'],
        help: 'A lone king can never give checkmate.',
      },
    ],
  },
  offer: {
    title: 'Offering a draw',
    exercises: [
      {
        say: 'You can agree to a draw. Make your move, then say “I offer a draw”.',
        ask: 'When do you offer?',
        answers: ['While they are thinking', 'Just after your move'],
        help: 'Move first, so that they can think about it in their own time.',
      },
      {
        say: 'To accept, shake hands. To decline, say “No, thank you”, or just move.',
        ask: 'You offer, and they make a move. What now?',
        answers: ['The game goes on', 'It is a draw'],
        help: 'A move declines the offer.',
      },
      {
        say: 'Asking again and again is rude, and so is asking when you are clearly losing.',
        ask: 'They have said no. What do you do?',
        answers: ['Ask again next move', 'Play on'],
        help: 'Wait until the position has really changed.',
      },
    ],
  },
  worth: {
    title: 'What pieces are worth',
    exercises: [
      {
        say: 'A pawn is worth 1, a knight or bishop 3, a rook 5 and the queen 9.',
        ask: 'Take the piece that is worth more.',
      },
      {
        say: 'A trade is good if you get more than you give.',
        ask: 'Make the capture that gains most.',
      },
      {
        say: 'Count what you would lose, too.',
        ask: 'Make the capture that gains most.',
      },
    ],
  },
  centre: {
    title: 'Why the centre matters',
    exercises: [
      {
        say: 'A knight in a corner has two moves. In the centre it has eight.',
        ask: 'Which knight is stronger?',
        answers: ['The one on h1', 'The one on d4'],
        help: 'The stronger knight is the one with more squares to go to.',
      },
      {
        say: 'A pawn in the centre takes space, and lets your queen and a bishop out.',
        ask: 'Put a pawn on d4 or e4.',
      },
      {
        say: 'Next, bring your pieces out towards the centre.',
        ask: 'Move a knight to its best square.',
      },
    ],
  },
  queenMate: {
    title: 'Mating with the queen',
    exercises: [
      {
        say: 'This is where you are heading: their king at the edge, and yours close by.',
        ask: 'Give checkmate.',
      },
      {
        say: 'Your queen holds the king on the edge. Leave her there, and walk your own king up.',
        ask: 'Checkmate the computer.',
      },
      {
        say: 'Keep your queen a knight’s move from the king, until it is at the edge. Then bring your king. Mind stalemate!',
        ask: 'Checkmate the computer.',
      },
    ],
  },
  rookMate: {
    title: 'Mating with the rook',
    exercises: [
      {
        say: 'When the kings face each other, a check along the edge is mate.',
        ask: 'Give checkmate.',
      },
      {
        say: 'Keep your king a knight’s move from theirs. When theirs steps in front of it, give check.',
        ask: 'Checkmate the computer.',
      },
      {
        say: 'Fence the king in with your rook. Bring your king to protect it, and make the box smaller.',
        ask: 'Checkmate the computer.',
      },
    ],
  },
};

export type Lessons = Record<keyof typeof texts, LessonText>;

export const lessons: Lessons = texts;

// The lessons' texts, in the order of their exercises in lessons.json.

import type { LessonText } from '../lesson-text';

const texts = {
  rook: {
    title: 'The rook',
    exercises: [
      {
        intro: 'A rook moves in a straight line, as far as it likes. Tap it, and then tap where it goes.',
        prompt: 'Go to the star.',
      },
      {
        intro: 'It goes forwards, backwards or sideways.',
        prompt: 'Collect every star.',
      },
      {
        intro: 'It cannot jump over other pieces.',
        prompt: 'Find a way round to the star.',
      },
    ],
  },
  bishop: {
    title: 'The bishop',
    exercises: [
      {
        intro: 'A bishop moves diagonally, as far as it likes.',
        prompt: 'Go to the star.',
      },
      {
        intro: 'It stays on one colour for the whole game.',
        prompt: 'Collect every star.',
      },
      {
        intro: 'You have one bishop for each colour.',
        prompt: 'Collect every star.',
      },
    ],
  },
  queen: {
    title: 'The queen',
    exercises: [
      {
        intro: 'The queen is the strongest piece. She moves straight, like a rook.',
        prompt: 'Go to the star.',
      },
      {
        intro: 'She also moves diagonally, like a bishop.',
        prompt: 'Go to the star.',
      },
      {
        intro: 'She cannot turn during a move, or jump.',
        prompt: 'Collect every star.',
      },
    ],
  },
  knight: {
    title: 'The knight',
    exercises: [
      {
        intro: 'A knight moves in an L: two squares one way, then one to the side.',
        prompt: 'Jump to the star.',
      },
      {
        intro: 'It is the only piece that jumps over others.',
        prompt: 'Jump out to f3.',
      },
      {
        intro: 'Each jump lands on the other colour.',
        prompt: 'Collect every star.',
      },
    ],
  },
  pawn: {
    title: 'The pawn',
    exercises: [
      {
        intro: 'A pawn walks straight ahead, one square at a time. It never goes back.',
        prompt: 'Collect every star.',
      },
      {
        intro: 'On its very first move, a pawn may go two squares.',
        prompt: 'Reach d4 in one move.',
      },
      {
        intro: 'A pawn cannot take what is in front of it. It takes one square diagonally forwards.',
        prompt: 'Take the piece on e5.',
      },
    ],
  },
  king: {
    title: 'The king',
    exercises: [
      {
        intro: 'The king moves one square, in any direction.',
        prompt: 'Collect every star.',
      },
      {
        intro: 'It may never step where it could be taken.',
        prompt: 'Try to move it to f3, and see what happens.',
      },
      {
        intro: 'So two kings never stand side by side.',
        prompt: 'Walk past the black king to the star.',
      },
    ],
  },
  capture: {
    title: 'Capturing and defending',
    exercises: [
      {
        intro: 'To take a piece, move onto its square. It leaves the board.',
        prompt: 'Take the bishop.',
      },
      {
        intro: 'A piece is defended if a friend could take back.',
        prompt: 'Take the knight that is not defended.',
      },
      {
        intro: 'Black’s rook attacks your knight. You can move it, or defend it.',
        prompt: 'Keep your knight safe.',
      },
    ],
  },
  aim: {
    title: 'The aim of the game',
    exercises: [
      {
        intro: 'Chess is a battle of two armies. It began in India, about 1,500 years ago.',
        prompt: 'Tap the white king. It has a cross on top.',
        help: 'The white king stands in the middle of the bottom row, on e1.',
      },
      {
        intro: 'You win by trapping the other king. That is checkmate, from the Persian for “the king is helpless”.',
        prompt: 'How do you win?',
        answers: ['Take all the pawns', 'Trap the king', 'Cross the board'],
        help: 'Only one piece decides the game: the king.',
      },
      {
        intro: 'To move a piece, tap it and then tap where it goes. You can also drag it.',
        prompt: 'Win your first game: move from a1 to a8.',
      },
    ],
  },
  board: {
    title: 'The board',
    exercises: [
      {
        intro: 'The board has 64 squares. Each player has a light corner on the right.',
        prompt: 'Tap your light corner.',
        help: 'Your light corner is h1, nearest to you on the right.',
      },
      {
        intro: 'Each square has a name: the letter below it, then the number beside it.',
        prompt: 'Tap e4.',
        help: 'For e4, find the letter e, then go up to row 4.',
      },
      {
        intro: 'Pawns stand in front. Rooks go in the corners, then knights, then bishops.',
        prompt: 'Tap a square for a white knight.',
        help: 'A white knight stands next to a white rook, on b1 or g1.',
      },
      {
        intro: 'The queen starts on her own colour. The king stands beside her.',
        prompt: 'Tap the white queen’s square.',
        help: 'The white queen starts on d1, the light square between her bishops.',
      },
    ],
  },
  turns: {
    title: 'Who goes first',
    exercises: [
      {
        intro: 'White always starts. To choose sides, one player hides a pawn in each hand, and the other picks.',
        prompt: 'Who moves first?',
        answers: ['White', 'Black', 'The youngest'],
        help: 'The side with the lighter pieces always starts.',
      },
      {
        intro: 'Tap a piece, and dots show where it can go.',
        prompt: 'Make White’s first move.',
      },
      {
        intro: 'Then you take turns, one move each. Nobody may skip a turn.',
        prompt: 'Now you are Black. Answer!',
      },
    ],
  },
  check: {
    title: 'Check',
    exercises: [
      {
        intro: 'A king that is attacked is in check.',
        prompt: 'Give check with your rook.',
      },
      {
        intro: 'Any piece but the king can give check.',
        prompt: 'Give check with your bishop.',
      },
      {
        intro: 'You need not say “check”, but with a beginner it is kind to.',
        prompt: 'Give check with your knight.',
      },
    ],
  },
  escape: {
    title: 'Three ways out of check',
    exercises: [
      {
        intro: 'In check, you must save your king at once. The first way is to move it.',
        prompt: 'Move your king to safety.',
      },
      {
        intro: 'The second way is to put a piece in between.',
        prompt: 'Block the check.',
      },
      {
        intro: 'The third way is to take the attacker.',
        prompt: 'Take the rook.',
      },
      {
        intro: 'A knight jumps, so its check cannot be blocked. Only the other two ways work.',
        prompt: 'Try to block with your bishop.',
      },
    ],
  },
  checkmate: {
    title: 'Checkmate',
    exercises: [
      {
        intro: 'A check with no way out is checkmate, and wins the game.',
        prompt: 'Give checkmate with a rook.',
      },
      {
        intro: 'Your king can help, by guarding squares or protecting the queen.',
        prompt: 'Give checkmate.',
      },
      {
        intro: 'A king can be shut in by its own pieces.',
        prompt: 'Give checkmate.',
      },
      {
        intro: 'At the start, only the king defends f7.',
        prompt: 'Give checkmate.',
      },
    ],
  },
  promotion: {
    title: 'Promotion',
    exercises: [
      {
        intro: 'A pawn that reaches the far end becomes a queen, rook, bishop or knight.',
        prompt: 'Promote your pawn.',
      },
      {
        intro: 'It can promote by taking, too. You may have more than one queen.',
        prompt: 'Promote your pawn.',
      },
      {
        intro: 'A queen is nearly always best. But here a knight would attack king and queen at once.',
        prompt: 'Promote to a knight.',
      },
    ],
  },
  castling: {
    title: 'Castling',
    exercises: [
      {
        intro: 'Castling tucks your king away. It moves two squares towards a rook, and the rook hops over it.',
        prompt: 'Castle: move your king to g1.',
      },
      {
        intro: 'You can castle on either side, if the squares in between are empty.',
        prompt: 'Castle on the side that is clear.',
      },
      {
        intro: 'You cannot castle once the king or that rook has moved, even if it has come back.',
        prompt: 'This rook has moved before. Try to castle.',
      },
      {
        intro: 'You cannot castle while your king is attacked.',
        prompt: 'Try it, and see.',
      },
      {
        intro: 'The king may not cross an attacked square.',
        prompt: 'Only one side is safe. Castle there.',
      },
      {
        intro: 'Nor may the king land on an attacked square.',
        prompt: 'Castle on the safe side.',
      },
    ],
  },
  passant: {
    title: 'En passant',
    exercises: [
      {
        intro: 'Black’s pawn has just run two squares, past yours. You may take it as if it had moved only one.',
        prompt: 'Take it by moving to d6.',
      },
      {
        intro: 'This is en passant: French for “in passing”. Only pawns can do it.',
        prompt: 'Black has just played g7 to g5. Take en passant.',
      },
      {
        intro: 'You must do it at once. One move later, the chance is gone.',
        prompt: 'Black last moved its king. Try to take the pawn.',
      },
    ],
  },
  stalemate: {
    title: 'Stalemate',
    exercises: [
      {
        intro: 'Black has no move, but is not in check. That is stalemate, and nobody wins.',
        prompt: 'What is the result?',
        answers: ['White wins', 'Black skips a turn', 'A draw'],
        help: 'Without check there is no checkmate, and turns are never skipped.',
      },
      {
        intro: 'It is easy to stalemate by accident.',
        prompt: 'See how: leave Black with no move, and no check.',
      },
      {
        intro: 'When you are winning, make sure that the other side can move, or is in check.',
        prompt: 'Give checkmate, not stalemate.',
      },
    ],
  },
  material: {
    title: 'Too little to win',
    exercises: [
      {
        intro: 'If nobody can give checkmate any more, the game is a draw.',
        prompt: 'Take the last pawn.',
      },
      {
        intro: 'A king with just one bishop, or one knight, cannot checkmate a lone king.',
        prompt: 'Can White win?',
        answers: ['Yes', 'No, it is a draw'],
        help: 'One bishop is too little, even if Black helps.',
      },
      {
        intro: 'Remember what a pawn can become.',
        prompt: 'Could White still win?',
        answers: ['Yes', 'No, it is a draw'],
        help: 'White’s pawn could become a queen, and then give checkmate.',
      },
    ],
  },
  draws: {
    title: 'The other draws',
    exercises: [
      {
        intro:
          'If the same position comes up three times, you may claim a draw. Checking for ever can save a lost game.',
        prompt: 'How often must a position come up?',
        answers: ['Twice', 'Three times', 'Ten times'],
        help: 'You can claim on the third time.',
      },
      {
        intro: 'You may also claim a draw after 50 moves each with no capture and no pawn move.',
        prompt: 'What starts the count again?',
        answers: ['A pawn move', 'A check', 'A king move'],
        help: 'Only a capture or a pawn move starts the count again.',
      },
      {
        intro: 'Running out of time loses, unless the other side could never give checkmate.',
        prompt: 'White’s time runs out here. What is the result?',
        answers: ['White wins', 'Black wins', 'A draw'],
        help: 'A lone king can never give checkmate.',
      },
    ],
  },
  offer: {
    title: 'Offering a draw',
    exercises: [
      {
        intro: 'You can agree to a draw. Make your move, then say “I offer a draw”.',
        prompt: 'When do you offer?',
        answers: ['While they are thinking', 'Just after your move'],
        help: 'Move first, so that they can think about it in their own time.',
      },
      {
        intro: 'To accept, shake hands. To decline, say “No, thank you”, or just move.',
        prompt: 'You offer, and they make a move. What now?',
        answers: ['The game goes on', 'It is a draw'],
        help: 'A move declines the offer.',
      },
      {
        intro: 'Asking again and again is rude, and so is asking when you are clearly losing.',
        prompt: 'They have said no. What do you do?',
        answers: ['Ask again next move', 'Play on'],
        help: 'Wait until the position has really changed.',
      },
    ],
  },
  worth: {
    title: 'What pieces are worth',
    exercises: [
      {
        intro: 'A pawn is worth 1, a knight or bishop 3, a rook 5 and the queen 9.',
        prompt: 'Take the piece that is worth more.',
      },
      {
        intro: 'A trade is good if you get more than you give.',
        prompt: 'Make the capture that gains most.',
      },
      {
        intro: 'Count what you would lose, too.',
        prompt: 'Make the capture that gains most.',
      },
    ],
  },
  queenMate: {
    title: 'Mating with the queen',
    exercises: [
      {
        intro: 'This is where you are heading: their king at the edge, and yours close by.',
        prompt: 'Give checkmate.',
      },
      {
        intro: 'Your queen holds the king on the edge. Leave her there, and walk your own king up.',
        prompt: 'Checkmate the computer.',
      },
      {
        intro:
          'Keep your queen a knight’s move from the king, until it is at the edge. Then bring your king. Mind stalemate!',
        prompt: 'Checkmate the computer.',
      },
    ],
  },
  rookMate: {
    title: 'Mating with the rook',
    exercises: [
      {
        intro: 'When the kings face each other, a check along the edge is mate.',
        prompt: 'Give checkmate.',
      },
      {
        intro: 'Keep your king a knight’s move from theirs. When theirs steps in front of it, give check.',
        prompt: 'Checkmate the computer.',
      },
      {
        intro: 'Fence the king in with your rook. Bring your king to protect it, and make the box smaller.',
        prompt: 'Checkmate the computer.',
      },
    ],
  },
  fork: {
    title: 'The fork',
    exercises: [
      {
        intro: 'A fork attacks two pieces at once, and only one can get away. Knights are best at it.',
        prompt: 'Win a piece with a fork.',
      },
      {
        intro: 'Even a pawn can fork. It is worth so little that a defender does not help.',
        prompt: 'Win a piece with a fork.',
      },
      {
        intro: 'Look for a check that also attacks a piece with no defender.',
        prompt: 'Win a piece with a fork.',
      },
    ],
  },
  pin: {
    title: 'The pin',
    exercises: [
      {
        intro: 'A piece that shields its king is pinned: it may not leave the line.',
        prompt: 'Pin a piece, and then take it.',
      },
      {
        intro: 'A pinned queen can take the piece that pins her. So pin her with one that is defended.',
        prompt: 'Win the queen.',
      },
      {
        intro: 'A pinned piece cannot run. Attack it again, with something cheap.',
        prompt: 'Win the knight.',
      },
    ],
  },
  skewer: {
    title: 'The skewer',
    exercises: [
      {
        intro: 'A skewer is a pin the other way round. The king must step aside, and you take what is behind it.',
        prompt: 'Win the queen.',
      },
      {
        intro: 'Bishops skewer along a diagonal.',
        prompt: 'Win the rook.',
      },
      {
        intro: 'Watch for a king and a piece on one line.',
        prompt: 'Win the rook.',
      },
    ],
  },
  discovery: {
    title: 'The discovered attack',
    exercises: [
      {
        intro: 'When one piece steps aside, the one behind it attacks. If that is check, the first is free to hunt.',
        prompt: 'Win the queen.',
      },
      {
        intro: 'A pawn can open the line too.',
        prompt: 'Win the rook.',
      },
      {
        intro: 'The piece in front can give the check itself, even if it is lost.',
        prompt: 'Win the queen.',
      },
    ],
  },
  defender: {
    title: 'Removing the defender',
    exercises: [
      {
        intro: 'If a piece has only one defender, take the defender first.',
        prompt: 'Win the bishop.',
      },
      {
        intro: 'Take the defender with check, and there is no time to escape.',
        prompt: 'Win the queen.',
      },
      {
        intro: 'A king cannot be taken, but it can be lured away.',
        prompt: 'Win the queen.',
      },
    ],
  },
  backRank: {
    title: 'Back-rank mate',
    exercises: [
      {
        intro: 'Pawns shelter a king, but they also shut it in.',
        prompt: 'Give checkmate.',
      },
      {
        intro: 'One rook guards the back rank, but you have two.',
        prompt: 'Give checkmate in two moves.',
      },
      {
        intro: 'Checkmate is worth more than any piece, even your queen.',
        prompt: 'Give checkmate in two moves.',
      },
    ],
  },
  ladder: {
    title: 'The ladder mate',
    exercises: [
      {
        intro: 'One rook builds a wall, and the other gives check.',
        prompt: 'Give checkmate.',
      },
      {
        intro: 'The rooks take turns, like feet on a ladder.',
        prompt: 'Give checkmate in two moves.',
      },
      {
        intro: 'If the king comes near a rook, slide that rook far away along its line.',
        prompt: 'Checkmate the computer.',
      },
    ],
  },
  teamwork: {
    title: 'The queen and a helper',
    exercises: [
      {
        intro: 'Next to the king, the queen needs a helper to protect her. A pawn will do.',
        prompt: 'Give checkmate.',
      },
      {
        intro: 'A bishop behind the queen protects her from far away.',
        prompt: 'Give checkmate.',
      },
      {
        intro: 'Bring the queen in with check, so that Black has no time to defend.',
        prompt: 'Give checkmate in two moves.',
      },
    ],
  },
  namedMates: {
    title: 'Famous mates',
    exercises: [
      {
        intro: 'The Arabian mate: a knight protects the rook, and guards the way out too.',
        prompt: 'Give checkmate.',
      },
      {
        intro: 'Anastasia’s mate: the knight guards two squares. Open the edge for your rook.',
        prompt: 'Give checkmate in two moves.',
      },
      {
        intro: 'The smothered mate: make Black fill the king’s last square, and a knight is enough.',
        prompt: 'Give checkmate in two moves.',
      },
    ],
  },
  centre: {
    title: 'Why the centre matters',
    exercises: [
      {
        intro: 'A knight in a corner has two moves. In the centre it has eight.',
        prompt: 'Which knight is stronger?',
        answers: ['The one on h1', 'The one on d4'],
        help: 'The stronger knight is the one with more squares to go to.',
      },
      {
        intro: 'A pawn in the centre takes space, and lets your queen and a bishop out.',
        prompt: 'Put a pawn on d4 or e4.',
      },
      {
        intro: 'Next, bring your pieces out towards the centre.',
        prompt: 'Move a knight to its best square.',
      },
    ],
  },
  develop: {
    title: 'Bring your pieces out',
    exercises: [
      {
        intro: 'Once a pawn holds the centre, knights and bishops come out. Keep them off the edge.',
        prompt: 'Bring out a knight or a bishop.',
      },
      {
        intro: 'Move each piece once before you move any twice.',
        prompt: 'Bring out a knight or a bishop.',
      },
      {
        intro: 'Black attacks your pawn on e4. A good move does two jobs at once.',
        prompt: 'Bring out a new piece, and lose nothing.',
      },
    ],
  },
  kingSafety: {
    title: 'Keep your king safe',
    exercises: [
      {
        intro: 'The centre will soon open, so move your king out of it early.',
        prompt: 'Castle.',
      },
      {
        intro: 'Black has moved the pawns that shelter the king.',
        prompt: 'Give checkmate.',
      },
      {
        intro: 'Black’s king has stayed in the centre, on the same line as your queen.',
        prompt: 'Win the queen.',
      },
    ],
  },
  earlyQueen: {
    title: 'The queen can wait',
    exercises: [
      {
        intro: 'A queen that comes out early gets chased, and you bring your pieces out for free.',
        prompt: 'Attack the queen with a knight.',
      },
      {
        intro: 'An early queen sets traps. With the bishop, she threatens mate on f2.',
        prompt: 'Stop the mate, and lose nothing.',
      },
      {
        intro: 'A queen that is chased about soon lands on a bad square.',
        prompt: 'Win the queen.',
      },
    ],
  },
};

export type Lessons = Record<keyof typeof texts, LessonText>;

export const lessons: Lessons = texts;

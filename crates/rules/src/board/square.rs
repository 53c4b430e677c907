//! The squares of the board.

use std::fmt;

macro_rules! squares {
    ($($name:ident)*) => {
        /// One of the 64 squares, from a1 (index 0) along the ranks to h8 (index 63).
        ///
        /// ```
        /// use touchmove_rules::Square;
        ///
        /// assert_eq!(Square::from_name("e4"), Some(Square::E4));
        /// assert_eq!((Square::E4.file(), Square::E4.rank()), (4, 3));
        /// assert!(Square::H1.is_light());
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        #[expect(missing_docs, reason = "the names say it all")]
        pub enum Square {
            $($name),*
        }

        impl Square {
            /// Every square, in the order of their indices.
            pub const ALL: [Square; 64] = [$(Square::$name),*];

            /// The square at `index` modulo 64. The comparisons compile to a single mask.
            #[inline(always)]
            pub(crate) const fn from_index(index: u8) -> Square {
                match index & 63 {
                    $(index if index == Square::$name as u8 => Square::$name,)*
                    _ => unreachable!(),
                }
            }
        }
    };
}

squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square on a file and a rank, each counted from 0, or `None` off the board.
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 { Some(Square::at(file, rank)) } else { None }
    }

    /// Reads a name such as `e4`, in either case.
    pub fn from_name(name: &str) -> Option<Square> {
        let &[file, rank] = name.as_bytes() else { return None };
        Square::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    /// The file, from 0 (a) to 7 (h).
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self as u8 & 7
    }

    /// The rank, from 0 (the first) to 7 (the eighth).
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self as u8 >> 3
    }

    /// Whether the square is light, as each player's right-hand corner is.
    pub const fn is_light(self) -> bool {
        (self.file() + self.rank()) % 2 == 1
    }

    #[inline(always)]
    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        Square::from_index(rank * 8 + file)
    }

    /// The square `delta` indices away. The caller must ensure that it is on the board.
    #[inline(always)]
    pub(crate) const fn offset(self, delta: i8) -> Square {
        Square::from_index((self as u8).wrapping_add_signed(delta))
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }

    /// The number of king steps between two squares.
    pub(crate) fn distance(self, other: Square) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
    }
}

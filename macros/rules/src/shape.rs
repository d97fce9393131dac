//! The shape of a token, as an entry of `secrets.shapes` gives it.

/// A prefix, and at least so many characters of an alphabet after it.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape<'a> {
    pub prefix: &'a str,
    pub alphabet: Alphabet,
    pub least: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Alphabet {
    /// Capitals and digits, of which there must be just so many.
    Capitals,
    Hex,
    Alphanumeric,
    /// Those, `_` and `-`.
    Url,
    /// As `Url`, with a long part that has both cases and a digit.
    Mixed,
    /// As `Url`, and `.`.
    Dotted,
    /// As `Url`, and `+`, `/`, `=` and `%`.
    Base64,
}

impl<'a> Shape<'a> {
    /// Takes `PREFIX ALPHABET LENGTH`.
    pub fn parse(entry: &'a str) -> Option<Self> {
        let (prefix, rest) = entry.split_once(' ')?;
        let (alphabet, least) = rest.split_once(' ')?;
        let alphabet = match alphabet {
            "capitals" => Alphabet::Capitals,
            "hex" => Alphabet::Hex,
            "alphanumeric" => Alphabet::Alphanumeric,
            "url" => Alphabet::Url,
            "mixed" => Alphabet::Mixed,
            "dotted" => Alphabet::Dotted,
            "base64" => Alphabet::Base64,
            _ => return None,
        };
        let least = least
            .parse()
            .ok()
            .filter(|_| !prefix.is_empty() && prefix.is_ascii())?;
        Some(Self {
            prefix,
            alphabet,
            least,
        })
    }
}

impl Alphabet {
    pub fn has(self, byte: u8) -> bool {
        match self {
            Self::Capitals => byte.is_ascii_uppercase() || byte.is_ascii_digit(),
            Self::Hex => byte.is_ascii_hexdigit(),
            Self::Alphanumeric => byte.is_ascii_alphanumeric(),
            Self::Url | Self::Mixed => byte.is_ascii_alphanumeric() || b"_-".contains(&byte),
            Self::Dotted => byte.is_ascii_alphanumeric() || b"_-.".contains(&byte),
            Self::Base64 => byte.is_ascii_alphanumeric() || b"_-+/=%".contains(&byte),
        }
    }
}

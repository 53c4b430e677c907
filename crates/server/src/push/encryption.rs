//! Encrypting a message so that only one browser can read it (RFC 8291).

use std::ops::Range;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use web_push_native::{Auth, p256::PublicKey};

/// Where the header has the size of a record (RFC 8188, section 2.1).
const RECORD_SIZE_FIELD: Range<usize> = 16..20;
const RECORD_SIZE: u32 = 4096;

pub struct BrowserKeys {
    public: PublicKey,
    auth: Auth,
}

impl BrowserKeys {
    pub fn decode(p256dh: &str, auth: &str) -> Option<BrowserKeys> {
        let auth: [u8; 16] = decode(auth)?.try_into().ok()?;
        Some(BrowserKeys { public: PublicKey::from_sec1_bytes(&decode(p256dh)?).ok()?, auth: auth.into() })
    }

    /// The text must fit in one record.
    pub fn encrypt(&self, text: Vec<u8>) -> Option<Vec<u8>> {
        let mut body = web_push_native::encrypt(text, &self.public, &self.auth).ok()?;
        // The library writes the record's exact size, but section 4 asks for a greater one. No key depends on it.
        body[RECORD_SIZE_FIELD].copy_from_slice(&RECORD_SIZE.to_be_bytes());
        Some(body)
    }
}

/// Some browsers pad their keys.
fn decode(text: &str) -> Option<Vec<u8>> {
    let unpadded = text.strip_suffix("==").or_else(|| text.strip_suffix('=')).unwrap_or(text);
    BASE64_URL_SAFE_NO_PAD.decode(unpadded).ok()
}

#[cfg(test)]
mod tests {
    use web_push_native::{decrypt, p256::SecretKey};

    use super::*;

    // The example in section 5 of RFC 8291.
    const TEXT: &[u8] = b"When I grow up, I want to be a watermelon";
    const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";
    const SECRET: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
    const PUBLIC: &str = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    const BODY: &str = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz\
        AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";

    #[test]
    fn what_reads_the_rfcs_example_reads_ours_which_has_the_same_form() {
        let keys = BrowserKeys::decode(PUBLIC, AUTH).unwrap();
        let secret = SecretKey::from_slice(&decode(SECRET).unwrap()).unwrap();
        let (example, ours) = (decode(BODY).unwrap(), keys.encrypt(TEXT.into()).unwrap());
        assert_eq!((ours.len(), &ours[16..22]), (example.len(), &example[16..22]));
        assert_ne!(ours[..16], keys.encrypt(TEXT.into()).unwrap()[..16], "each message has its own salt");
        for body in [example, ours] {
            assert_eq!(decrypt(body, &secret, &keys.auth).unwrap(), TEXT);
        }
    }

    #[test]
    fn keys_may_be_padded_but_must_be_a_point_on_the_curve_and_sixteen_bytes() {
        assert!(BrowserKeys::decode(&format!("{PUBLIC}="), &format!("{AUTH}==")).is_some());
        assert!(BrowserKeys::decode(&PUBLIC.replace("BCVx", "BCVy"), AUTH).is_none());
        assert!(BrowserKeys::decode(PUBLIC, SECRET).is_none());
    }
}

//! Runtime CPU dispatch: a portable binary runs the search with the widest SIMD instructions that the processor has.
//!
//! The search is generic over [`Cpu`], so each kind of processor gets its own copy of the same code.

/// An instruction set. Holding a value proves that the processor supports it.
pub trait Cpu: Copy {
    /// Calls `work` in a function that is compiled for this instruction set, as is everything inlined into it.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
}

/// Only the instructions of the compilation target.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Cpu for Portable {
    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[cfg(target_arch = "x86_64")]
macro_rules! instruction_set {
    ($name:ident: $($feature:tt),+) => {
        #[derive(Clone, Copy, Debug)]
        pub struct $name(());

        impl $name {
            fn detect() -> Option<AnyCpu> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(AnyCpu::$name($name(())))
            }
        }

        impl Cpu for $name {
            #[inline(always)]
            fn run<T>(self, work: impl FnOnce() -> T) -> T {
                $(#[target_feature(enable = $feature)])+
                fn with_target_features<T>(work: impl FnOnce() -> T) -> T {
                    work()
                }
                #[expect(unsafe_code, reason = "a portable binary has no other way to the wider vectors")]
                // SAFETY: only `detect` makes a value of this type, after finding each of these features.
                unsafe {
                    with_target_features(work)
                }
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
instruction_set!(Avx2: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
// Requiring VBMI2 excludes the first AVX-512 processors, which lower their clock speed to run it.
#[cfg(target_arch = "x86_64")]
instruction_set!(Avx512: "avx512bw", "avx512vl", "avx512vbmi2", "bmi1", "bmi2", "lzcnt", "popcnt");

#[derive(Clone, Copy, Debug)]
pub enum AnyCpu {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Cpu for AnyCpu {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            AnyCpu::Portable(cpu) => cpu.run(work),
            #[cfg(target_arch = "x86_64")]
            AnyCpu::Avx2(cpu) => cpu.run(work),
            #[cfg(target_arch = "x86_64")]
            AnyCpu::Avx512(cpu) => cpu.run(work),
        }
    }
}

impl AnyCpu {
    /// The instruction sets that this processor supports, slowest first.
    pub fn supported() -> impl Iterator<Item = AnyCpu> {
        #[cfg(target_arch = "x86_64")]
        let wider = [Avx2::detect(), Avx512::detect()];
        #[cfg(not(target_arch = "x86_64"))]
        let wider = [None];
        std::iter::once(AnyCpu::Portable(Portable)).chain(wider.into_iter().flatten())
    }

    pub fn best() -> AnyCpu {
        AnyCpu::supported().last().unwrap_or(AnyCpu::Portable(Portable))
    }
}

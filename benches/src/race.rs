//! Times rivals in alternating rounds, so that a busy moment hits them all alike.

use std::time::{Duration, Instant};

const ROUNDS: usize = 21;
const LEAST_ROUND: Duration = Duration::from_millis(8);

/// Runs its work so many times, and says how long that took.
pub type Rival<'a> = (&'a str, Box<dyn FnMut(u32) -> Duration + 'a>);

pub fn rival<'a>(name: &'a str, mut work: impl FnMut() + 'a) -> Rival<'a> {
    let run = move |times| {
        let start = Instant::now();
        (0..times).for_each(|_| work());
        start.elapsed()
    };
    (name, Box::new(run))
}

/// Prints each rival's median time, and its ratio to the first.
pub fn race(title: &str, mut rivals: Vec<Rival<'_>>) {
    let calibrate = |(_, run): &mut Rival<'_>| {
        (0..30)
            .map(|power| 1 << power)
            .find(|&times| run(times) >= LEAST_ROUND)
            .unwrap_or(1)
    };
    let times: Vec<u32> = rivals.iter_mut().map(calibrate).collect();
    let mut samples = vec![Vec::new(); rivals.len()];
    for _ in 0..ROUNDS {
        for (((_, run), &times), samples) in rivals.iter_mut().zip(&times).zip(&mut samples) {
            samples.push(run(times).as_secs_f64() / f64::from(times));
        }
    }
    samples
        .iter_mut()
        .for_each(|samples| samples.sort_by(f64::total_cmp));
    println!("{title}");
    for ((name, _), own) in rivals.iter().zip(&samples) {
        let median = own[ROUNDS / 2];
        let (value, unit) = [(1e9, "ns"), (1e6, "µs"), (1e3, "ms")]
            .map(|(scale, unit)| (median * scale, unit))
            .into_iter()
            .find(|(value, _)| *value < 1e3)
            .unwrap_or((median, "s"));
        println!(
            "  {name:<28}{value:>8.1} {unit}{:>9.2}×",
            median / samples[0][ROUNDS / 2]
        );
    }
}

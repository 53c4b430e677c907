//! Regression cases for the commands. Each case in `cases.json` says why it is there.

use serde::Deserialize;

use crate::run_with_input;

#[derive(Deserialize)]
struct Case {
    name: String,
    args: Vec<String>,
    stdin: String,
    expect_exit: i32,
    expect_stdout_contains: Vec<String>,
    expect_stdout_lacks: Vec<String>,
}

#[test]
fn each_case_gives_its_status_and_output() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("cases.json")).unwrap();
    let failure = |case: &Case| {
        let ran = run_with_input(&case.args.iter().map(String::as_str).collect::<Vec<_>>(), case.stdin.as_bytes());
        let is_right = ran.status == case.expect_exit
            && case.expect_stdout_contains.iter().all(|text| ran.out.contains(text))
            && !case.expect_stdout_lacks.iter().any(|text| ran.out.contains(text));
        (!is_right).then(|| format!("{} exits with {}:\n{}{}", case.name, ran.status, ran.out, ran.err))
    };
    let failures: Vec<String> = cases.iter().filter_map(failure).collect();
    assert!(!cases.is_empty() && failures.is_empty(), "{}", failures.join("\n"));
}

//! The command line.

use pins_and_paws::jungle::{Exhaustion, MatchRules, Teams};

use crate::contender::Contender;

pub const USAGE: &str = "\
usage: arena CONTENDER CONTENDER [--matches 400] [--seed arena] [--threads N] [--same-attack] [--count]

A contender is greedy, alpha-beta, easy, medium or hard; hard@20ms thinks for that much of its
thread's CPU time, and hard@5000 for that much work. DRAFTER+PLAYER, as in greedy+hard, drafts as
one and plays as the other.";

pub struct Options {
    pub names: [String; 2],
    pub contenders: [Contender; 2],
    pub rules: MatchRules,
    pub matches: usize,
    pub seed: String,
    pub threads: usize,
}

impl Options {
    pub fn parse(mut args: impl Iterator<Item = String>) -> Result<Self, String> {
        let (Some(one), Some(other)) = (args.next(), args.next()) else {
            return Err("Name two contenders.".into());
        };
        let mut options = Self {
            contenders: [one.parse()?, other.parse()?],
            names: [one, other],
            rules: MatchRules::default(),
            matches: 400,
            seed: "arena".into(),
            threads: std::thread::available_parallelism().map_or(1, usize::from),
        };
        while let Some(flag) = args.next() {
            let mut number = |least| {
                let number = args.next().and_then(|text| text.parse().ok());
                number
                    .filter(|&n: &usize| n >= least)
                    .ok_or(format!("{flag} takes {least} or more."))
            };
            match flag.as_str() {
                "--matches" => options.matches = number(2)?,
                "--threads" => options.threads = number(1)?,
                "--seed" => options.seed = args.next().ok_or("--seed takes a text.")?,
                "--same-attack" => options.rules.teams = Teams::SameAttack,
                "--count" => options.rules.exhaustion = Exhaustion::Count,
                _ => return Err(format!("There is no option {flag}.")),
            }
        }
        Ok(options)
    }
}

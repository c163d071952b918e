//! The command line.

use pins_and_paws::jungle::{AnimalTable, Exhaustion, FirstAttack, Level, Setup, Teams};

use crate::contender::Contender;

pub const USAGE: &str = "\
usage: arena CONTENDER CONTENDER [--matches 400] [--seed arena] [--threads N]
             [--table NAME|FILE] [--varied] [--even] [--even-for LEVEL]
             [--same-attack] [--count] [--alone]

A contender is greedy, alpha-beta, easy, medium or hard; hard@20ms thinks for that much of its
thread's CPU time, and hard@5000 for that much work. DRAFTER+PLAYER, as in greedy+hard, drafts as
one and plays as the other.

A table's file is JSON, as `animals()` returns it. --varied gives each deal a table of its own, with
every figure between half and twice the table's. --alone leaves the first attack to one animal.";

pub struct Options {
    pub names: [String; 2],
    pub contenders: [Contender; 2],
    pub setup: Setup,
    pub varied: bool,
    pub even: bool,
    pub even_for: Option<Level>,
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
            setup: Setup::default(),
            varied: false,
            even: false,
            even_for: None,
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
                "--table" => options.setup.table = table(&args.next().unwrap_or_default())?,
                "--varied" => options.varied = true,
                "--alone" => options.setup.rules.first_attack = FirstAttack::Alone,
                "--even" => options.even = true,
                "--even-for" => match args.next().map(|name| name.parse()) {
                    Some(Ok(Contender::Level(level))) => {
                        (options.even, options.even_for) = (true, Some(level));
                    }
                    _ => return Err("--even-for takes easy, medium or hard.".into()),
                },
                "--same-attack" => options.setup.rules.teams = Teams::SameAttack,
                "--count" => options.setup.rules.exhaustion = Exhaustion::Count,
                _ => return Err(format!("There is no option {flag}.")),
            }
        }
        Ok(options)
    }
}

fn table(name: &str) -> Result<AnimalTable, String> {
    let json = std::fs::read_to_string(name).unwrap_or_else(|_| format!("{name:?}"));
    let table: AnimalTable = serde_json::from_str(&json).map_err(|error| error.to_string())?;
    table.check().map(|()| table).map_err(|error| error.to_string())
}

//! Bowling games as JavaScript passes them, for each module that takes one.

use std::fmt;

use serde::de::{Deserialize, Deserializer, SeqAccess, Visitor, value::SeqAccessDeserializer};
use wasm_bindgen::prelude::*;

use super::{Refusal, read};
use pins_and_paws::bowling::{Ball, BowlingError, Game, Rules};

/// A game, whole or partial, as notation or as a list of balls.
#[derive(tsify::Tsify)]
#[tsify(rename = "Game")]
#[serde(untagged)]
pub enum GameInput {
    Text(String),
    Balls(#[tsify(type = "readonly Ball[]")] Vec<Ball>),
}

impl GameInput {
    pub fn play(&self, rules: Rules) -> Result<Game, BowlingError> {
        match self {
            Self::Text(text) => Game::parse(text, rules),
            Self::Balls(balls) => Game::from_balls(balls.iter().copied(), rules),
        }
    }
}

pub fn read_rules(rules: &JsValue) -> Result<Rules, Refusal> {
    if rules.is_null_or_undefined() { Ok(Rules::default()) } else { read(rules, "rules") }
}

pub fn read_game(game: &JsValue, rules: &JsValue) -> Result<Game, Refusal> {
    Ok(read::<GameInput>(game, "game")?.play(read_rules(rules)?)?)
}

pub fn bowl_ball_or_mark(game: &mut Game, ball: &JsValue) -> Result<(), Refusal> {
    if ball.is_string() {
        Ok(game.bowl_mark(&read::<String>(ball, "ball")?)?)
    } else {
        Ok(game.bowl(read(ball, "ball")?)?)
    }
}

impl<'de> Deserialize<'de> for GameInput {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(GameVisitor)
    }
}

struct GameVisitor;

impl<'de> Visitor<'de> for GameVisitor {
    type Value = GameInput;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("text such as \"X 7/ 9-\", or a list of balls")
    }

    fn visit_str<E>(self, text: &str) -> Result<GameInput, E> {
        Ok(GameInput::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, balls: A) -> Result<GameInput, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(balls)).map(GameInput::Balls)
    }
}

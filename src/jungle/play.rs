//! Playing an action. Each kind is checked in full before anything changes.

use super::{
    Action, Attacker, DRAFT_SIZE, Ending, Exhaustion, JungleError, Match, MatchEvent, MatchResult,
    Phase, Seat, TargetPreview,
};

impl Match {
    /// The match after the mover plays `action`. This one is left as it was.
    pub fn apply(&self, action: &Action) -> Result<Self, JungleError> {
        let mut next = self.clone();
        next.play(action)?;
        Ok(next)
    }

    /// Plays `action` for the mover, in place. A refused action changes nothing.
    pub fn play(&mut self, action: &Action) -> Result<(), JungleError> {
        let index = self.record.actions.len();
        let event = match action {
            Action::Draft { cards } => self.draft(index, cards),
            Action::Attack { attackers, target } => self.attack(index, attackers, *target),
            Action::Restore { card } => self.restore(index, *card),
            Action::Pass => self.pass(index),
        }?;
        self.record.actions.push(action.clone());
        self.events.push(event);
        self.turn = self.turn.other();
        self.settle(index);
        Ok(())
    }

    fn draft(&mut self, index: usize, cards: &[u32]) -> Result<MatchEvent, JungleError> {
        self.expect_phase(Phase::Draft)?;
        let seat = self.turn;
        if cards.len() != DRAFT_SIZE {
            return Err(JungleError::DraftSize { seat, size: cards.len(), expected: DRAFT_SIZE });
        }
        for (place, &card) in cards.iter().enumerate() {
            self.living(seat, card)?;
            if cards[..place].contains(&card) {
                return Err(JungleError::RepeatedCard { seat, card });
            }
        }
        self.players[seat.index()].cards.retain(|card| cards.contains(&card.id));
        if self.player(seat.other()).cards.len() == DRAFT_SIZE {
            self.phase = Phase::Battle;
        }
        Ok(MatchEvent::Draft { index, seat })
    }

    fn attack(
        &mut self,
        index: usize,
        attackers: &[Attacker],
        target: u32,
    ) -> Result<MatchEvent, JungleError> {
        let seat = self.turn;
        let preview = self.preview(attackers, None)?;
        let (attackers, damage, share) = (preview.attackers, preview.damage, preview.share);
        if attackers.is_empty() {
            return Err(JungleError::NoAttackers { seat });
        }
        let target = TargetPreview::new(self.living(seat.other(), target)?, damage);
        if let Some(tired) = attackers.iter().find(|attacker| attacker.lacks > 0) {
            let (card, species, lacks) = (tired.card, tired.species, tired.lacks);
            return Err(JungleError::NotEnoughEnergy { seat, card, species, share, lacks });
        }

        for attacker in &attackers {
            self.players[seat.index()].update(attacker.card, |card| card.energy -= share);
        }
        let enemy = &mut self.players[seat.other().index()];
        enemy.update(target.card, |card| card.life = target.life_left);
        enemy.cards.retain(|card| card.life > 0);
        Ok(MatchEvent::Attack { index, seat, attackers, target, damage, share })
    }

    fn restore(&mut self, index: usize, card: u32) -> Result<MatchEvent, JungleError> {
        self.expect_phase(Phase::Battle)?;
        let seat = self.turn;
        let tired = self.living(seat, card)?;
        let (species, gained) = (tired.species, tired.spent_energy(self.table()));
        let restores_left = self.player(seat).restores_left.checked_sub(1);
        let restores_left = restores_left.ok_or(JungleError::NoRestoresLeft { seat, card })?;
        if gained == 0 {
            return Err(JungleError::EnergyFull { seat, card, species });
        }

        let player = &mut self.players[seat.index()];
        player.restores_left = restores_left;
        player.update(card, |card| card.energy += gained);
        Ok(MatchEvent::Restore { index, seat, card, species, gained, restores_left })
    }

    fn pass(&self, index: usize) -> Result<MatchEvent, JungleError> {
        self.expect_phase(Phase::Battle)?;
        let seat = self.turn;
        if !self.must_pass() {
            return Err(JungleError::CannotPass { seat });
        }
        Ok(MatchEvent::Pass { index, seat })
    }

    /// What follows an action by itself, once the turn has moved on: an ending, or nightfall.
    fn settle(&mut self, index: usize) {
        if self.player(self.turn).cards.is_empty() {
            self.end(index, Some(self.turn.other()), Ending::Elimination);
        } else if !self.players.iter().any(|player| player.can_act(self.table())) {
            match self.rules().exhaustion {
                Exhaustion::Nightfall => self.fall_night(index),
                Exhaustion::Count => self.end(index, self.leader(), Ending::Count),
            }
        }
    }

    fn fall_night(&mut self, index: usize) {
        let table = &self.record.setup.table;
        for card in self.players.iter_mut().flat_map(|player| &mut player.cards) {
            card.energy = table.animal(card.species).energy;
        }
        self.events.push(MatchEvent::Nightfall { index, night: self.nights() + 1 });
    }

    fn end(&mut self, index: usize, winner: Option<Seat>, by: Ending) {
        self.phase = Phase::Over;
        self.result = Some(MatchResult { winner, by });
        self.events.push(MatchEvent::End { index, winner, by });
    }

    /// How many nights have fallen.
    pub fn nights(&self) -> usize {
        let night = |event: &MatchEvent| match event {
            MatchEvent::Nightfall { night, .. } => Some(*night),
            _ => None,
        };
        self.events.iter().rev().find_map(night).unwrap_or(0)
    }
}

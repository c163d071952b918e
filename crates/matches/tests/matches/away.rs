//! A match by link, between two devices.

use matches::away::Letter;
use matches::command::MatchCommand;
use matches::saved::SavedMatchError::{self, *};
use matches::table::Table;
use pins_and_paws::jungle::*;

use crate::commands::view;
use crate::support::*;

fn play(table: &Table, action: Action) -> Table {
    table.clone().after(MatchCommand::Play { action }).unwrap()
}

fn moved(table: &Table, rng: &mut SeededRng) -> Table {
    play(table, rng.action(&view(table).position.game))
}

fn letter(table: &Table) -> Letter {
    view(table).away.unwrap().letter.unwrap()
}

fn receive(letter: &Letter, table: &Table) -> Result<Table, SavedMatchError> {
    letter.clone().received_by(Some(table.clone()))
}

/// The host and the guest, each after their own draft.
fn drafted(table: AnimalTable) -> [Table; 2] {
    let setup = Setup::default().with_seed("a").with_table(table);
    let host = play(&Table::invite(setup, false, false, "Ana".into()).unwrap(), draft(3..13));
    let guest = play(&letter(&host).received_by(None).unwrap(), draft(20..30));
    [host, guest]
}

/// The same, after the host's first move, which the guest has yet to see.
fn begun(rng: &mut SeededRng) -> [Table; 2] {
    let [host, guest] = drafted(AnimalTable::Quick);
    [moved(&receive(&letter(&guest), &host).unwrap(), rng), guest]
}

#[test]
fn whole_matches_go_by_letters_and_each_counts_once() {
    let (mut rng, mut passes) = (SeededRng::new(1), 0);
    for table in [AnimalTable::Quick, AnimalTable::Classic] {
        let ([mut reader, mut writer], mut sent) = (drafted(table), Vec::<Letter>::new());
        while !reader.is_finished() {
            sent.push(letter(&writer));
            reader = receive(&sent[sent.len() - 1], &reader).unwrap();
            assert_eq!(crate::saved::open(json(reader.saved())), Ok(view(&reader)));
            for (age, earlier) in sent.iter().rev().enumerate().take(4) {
                let cause = if age % 2 == 0 { LetterSeen { old: age > 0 } } else { OwnLetter {} };
                assert_eq!(receive(earlier, &reader), Err(cause));
            }
            while !reader.is_finished() && view(&reader).away.unwrap().letter.is_none() {
                passes += usize::from(view(&reader).position.game.must_pass());
                reader = moved(&reader, &mut rng);
            }
            (reader, writer) = (writer, reader);
        }
        assert_eq!(reader.saved().record, writer.saved().record);
        assert!(view(&writer).away.unwrap().letter.is_none());
        assert_eq!([&reader, &writer].map(|table| table.resume().is_some()), [true, false]);
    }
    assert!(passes > 0);
}

#[test]
fn an_invitation_shows_nothing_of_the_hosts_draft() {
    let [[host, guest], [again, _]] = [(); 2].map(|()| drafted(AnimalTable::Quick));
    let invitation = letter(&host);
    assert!(
        invitation.record.actions.is_empty()
            && invitation.salt.is_none()
            && invitation.draft.is_none()
    );
    assert_ne!(invitation.seal, letter(&again).seal);
    assert_eq!((view(&guest).holder, &*guest.saved().names[0]), (ONE, "Ana"));
    assert_eq!(receive(&invitation, &guest), Err(LetterSeen { old: false }));
}

#[test]
fn neither_can_change_a_draft_after_seeing_the_others() {
    let [host, guest] = begun(&mut SeededRng::new(2));
    for (place, cards, cause) in [(0, 3..13, DraftChanged {}), (1, 20..30, SeatTaken {})] {
        let mut changed = letter(&host);
        // The same cards in another order keep the first move legal.
        changed.record.actions[place] = draft(cards.rev());
        assert_eq!(receive(&changed, &guest), Err(cause));
    }
    let second_thoughts = Letter { draft: Some((0..10).collect()), ..letter(&guest) };
    assert_eq!(receive(&second_thoughts, &host), Err(SeatTaken {}));
    assert!(guest.after(MatchCommand::Play { action: draft(0..10) }).is_err());
}

#[test]
fn nobody_moves_for_the_other_or_takes_a_move_back() {
    let rng = &mut SeededRng::new(3);
    let [host, guest] = begun(rng);
    let game = view(&host).position.game;
    let reply = rng.action(&game);
    assert_eq!(
        host.clone().after(MatchCommand::Play { action: reply.clone() }),
        Err(FriendsTurn {})
    );
    assert_eq!(host.clone().after(MatchCommand::GiveUp), Err(FriendsTurn {}));
    assert_eq!(host.clone().after(MatchCommand::TakeBack), Err(NothingToTakeBack {}));

    let mut ahead = game.apply(&reply).unwrap();
    ahead.play(&rng.action(&ahead)).unwrap();
    let forged = Letter { record: ahead.record().clone(), ..letter(&host) };
    assert_eq!(receive(&forged, &guest), Err(LetterDiffers {}));

    let seen = receive(&letter(&host), &guest).unwrap();
    let mut other = letter(&host);
    let start = matches::position::match_after(&game, 2).unwrap();
    other.record = start.apply(&rng.action(&start)).unwrap().record().clone();
    assert_eq!(receive(&other, &seen), Err(LetterDiffers {}));
}

#[test]
fn only_an_invitation_opens_without_the_match() {
    let [host, guest] = begun(&mut SeededRng::new(4));
    for table in [&host, &guest] {
        assert_eq!(letter(table).received_by(None), Err(LetterWithoutMatch {}));
    }
    assert_eq!(receive(&letter(&guest), &drafted(AnimalTable::Quick)[0]), Err(LetterDiffers {}));
}

#[test]
fn a_surrender_reaches_the_friend_once() {
    let [host, guest] = begun(&mut SeededRng::new(5));
    let surrender =
        letter(&receive(&letter(&host), &guest).unwrap().after(MatchCommand::GiveUp).unwrap());
    let host = receive(&surrender, &host).unwrap();
    assert_eq!((host.winner(), view(&host).away.unwrap().letter), (Some(ZERO), None));
    assert_eq!(receive(&surrender, &host), Err(LetterSeen { old: false }));
}

#[test]
fn a_later_state_continues_only_the_same_players_earlier_one() {
    let [host, guest] = begun(&mut SeededRng::new(6));
    let later = receive(&letter(&host), &guest).unwrap();
    assert!(later.continues(&guest) && !guest.continues(&later));
    assert!(!later.continues(&host));
}

#[test]
fn a_second_guest_and_their_host_are_told_that_the_seat_is_taken() {
    let [host, guest] = drafted(AnimalTable::Quick);
    let undecided = letter(&host).received_by(None).unwrap();
    let late = play(&undecided, draft(0..10));
    let host = moved(&receive(&letter(&guest), &host).unwrap(), &mut SeededRng::new(7));
    assert_eq!(receive(&letter(&late), &host), Err(SeatTaken {}));
    for second in [&late, &undecided] {
        assert_eq!(receive(&letter(&host), second), Err(SeatTaken {}));
    }
}

/// The host and the guest, Bo, who has given up.
fn ended() -> [Table; 2] {
    let [host, guest] = begun(&mut SeededRng::new(8));
    let names = ["Ana".into(), "Bo".into()];
    let guest = receive(&letter(&host), &guest).unwrap().after(MatchCommand::Rename { names });
    let guest = guest.unwrap().after(MatchCommand::GiveUp).unwrap();
    [receive(&letter(&guest), &host).unwrap(), guest]
}

#[test]
fn an_ending_stays_to_be_carried_on_until_it_is_sent() {
    let [host, unsent] = ended();
    let sent = unsent.clone().after(MatchCommand::NoteSent).unwrap();
    for (table, resumes) in [(host, false), (unsent, true), (sent, false)] {
        assert_eq!(table.resume().is_some(), resumes);
        assert_eq!(crate::saved::open(json(table.saved())), Ok(view(&table)));
        assert_eq!(Table::from_fields(&table.fields()), Some(table));
    }
}

#[test]
fn two_rematches_become_one_and_keep_both_names() {
    let [ana, bo] =
        ended().map(|table| play(&table.invite_again(false, false).unwrap(), draft(0..10)));
    assert_eq!(ana.saved().names, ["Ana", "Bo"]);
    assert_eq!(letter(&ana).id, letter(&bo).id);
    let id = |was_deleted| {
        ana.invite_again(false, was_deleted).unwrap().saved().away.clone().unwrap().id
    };
    assert!(id(false) == id(false) && id(true) != id(false));
    let invitations = [letter(&ana), letter(&bo)];
    let (host, guest) = match (receive(&letter(&bo), &ana), receive(&letter(&ana), &bo)) {
        (Err(BothInvited {}), Ok(guest)) => (ana, guest),
        (Ok(guest), Err(BothInvited {})) => (bo, guest),
        other => panic!("{other:?}"),
    };
    assert_eq!(guest.saved().names, host.saved().names);
    assert!(
        invitations.iter().all(|letter| matches!(receive(letter, &guest), Err(LetterSeen { .. })))
    );
    let host = receive(&letter(&play(&guest, draft(5..15))), &host).unwrap();
    assert_eq!(view(&host).position.game.phase(), Phase::Battle);
}

#[test]
fn a_move_is_unsent_until_it_is_sent_or_answered() {
    let [host, guest] = drafted(AnimalTable::Quick);
    let sent = host.clone().after(MatchCommand::NoteSent).unwrap();
    let answered = receive(&letter(&guest), &host).unwrap();
    let next = moved(&answered, &mut SeededRng::new(9));
    let unsent = [host, guest, sent, answered, next].map(|table| table.saved().unsent);
    assert_eq!(unsent, [true, true, false, false, true]);
}

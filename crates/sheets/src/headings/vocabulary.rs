//! The headings that are known, folded and without spaces. Of two in one list, the earlier is preferred.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Meaning::{self, Holds};
use crate::ColumnRole as Role;

const HEADINGS: [(Meaning, &str); 31] = [
    (
        Holds(Role::Bowler),
        "bowler bowlername player playername athlete fullname name names bowlers players firstname \
         givenname forename förnamn voornaam person member participant who user username nickname spieler vorname oyuncu \
         joueur prénom jugador nombre nom nome naam speler namn spelare navn nimi имя игрок фио 氏名 \
         名前 選手 選手名 이름 성명 姓名 بازیکن نامبازیکن نام اسم نامونامخانوادگی بولر ورزشکار",
    ),
    (
        Holds(Role::Surname),
        "lastname surname familyname last nachname apellido apellidos efternamn achternaam фамилия نامخانوادگی",
    ),
    (
        Holds(Role::Date),
        "date gamedate dateplayed datebowled datetime playedon playedat timestamp datum fecha dato tarih \
         дата 日付 날짜 日期 تاریخ تاریخبازی when day روز",
    ),
    (Meaning::Year, "year سال"),
    (Meaning::Month, "month ماه"),
    (
        Meaning::Score,
        "scratch scratchscore score gamescore finalscore totalscore gametotal امتیاز امتیازنهایی \
         スコア 점수 分数 scores",
    ),
    (
        Meaning::Total,
        "scratchtotal gross total final totalpins pinfall pins points pts result tot serie gesamt punkte \
         ergebnis resultat puntos امتیازکل جمعامتیاز مجموع جمع جمعکل نتیجه",
    ),
    (
        Meaning::Game,
        "game marks notation frames rolls balls throws line scorecard scoresheet first second third \
         fourth one two three four uno dos tres eins zwei drei spiel partie partida juego ゲーム 게임 بازی پرتابها فریمها اول دوم سوم چهارم \
         erstes zweites drittes première deuxième troisième primera segunda tercera första andra \
         tredje eerste tweede derde первая вторая третья",
    ),
    (
        Meaning::Sum,
        "series ss sum scratchseries seriestotal summe summa somme suma 合計 前半 後半 합계 총점 сумма",
    ),
    (
        Meaning::Count,
        "games gms gp gamesplayed gamesbowled spiele parties partidas تعداد تعدادبازی",
    ),
    (
        Meaning::Average,
        "average averages avg ave mean schnitt durchschnitt moyenne promedio media snitt アベレージ 平均 에버 \
         평균 میانگین معدل",
    ),
    (
        Holds(Role::Average),
        "enteringaverage enteringavg enteringave entavg entryaverage entryavg entering bookaverage \
         bookavg book startingaverage startingavg startavg میانگینورودی میانگیناولیه",
    ),
    (Meaning::Extreme, "high hi highest hs hg low lowest best worst maximum minimum record median"),
    (Holds(Role::Label), "label league leaguename event tournament liga ligue برچسب لیگ"),
    (
        Holds(Role::Team),
        "teamname team teams club mannschaft verein équipe equipo lag チーム 所属 팀 تیم",
    ),
    (Holds(Role::Opponent), "opponent opponents opposingteam opp vs versus against gegner حریف"),
    (Holds(Role::Handicap), "handicap hdcp hcp hdc hcap hdp hc vorgabe ハンデ 핸디 هندیکپ آوانس"),
    (Holds(Role::Absent), "absent absentee absence abs blind vacant dnb abwesend غایب غیبت"),
    (Meaning::Present, "present here attended attendance bowled played anwesend حاضر"),
    (Holds(Role::Scoring), "scoring"),
    (Holds(Role::NoTap), "notap"),
    (Holds(Role::Leave), "leaves"),
    (
        Holds(Role::Series),
        "seriesid week wk session round night woche runde semaine semana vecka هفته",
    ),
    (Holds(Role::Number), "gameno gamenum gamenumber gamenr"),
    (Holds(Role::FrameNumber), "frame frameno framenum framenumber frm فریم"),
    (
        Holds(Role::Centre),
        "centre center house alley venue location bowlingcentre bowlingcenter bowlingalley where \
         place bowledat city ort hall lieu lugar 会場 장소 سالن باشگاه مکان",
    ),
    (
        Holds(Role::Lanes),
        "lanes lane pair lanepair bahn bahnen piste pista bana レーン 레인 لاین خط",
    ),
    (Holds(Role::Oil), "oil pattern patterns oilpattern condition conditions الگو روغن"),
    (Holds(Role::Ball), "ball ballused equipment bowlingball توپ"),
    (
        Holds(Role::Note),
        "note notes comment comments remark remarks memo notiz bemerkung kommentar 備考 メモ 비고 \
         یادداشت توضیحات توضیح",
    ),
    (
        Meaning::Other,
        "rank pos position id no nr age weight time strikes spares splits opens fouls gutters speed \
         rev revs rpm diff difference base goal target won lost wins losses cost price paid fee prize \
         prizes amount payment dues bracket net par mood dob born birthday joined expires weekday gender sex division type status season running cumulative ytd winner loser \
         email mail phone mobile tel address usbc platz rang poäng 順位 순위 رتبه ردیف ایمیل تلفن",
    ),
];

static MEANINGS: LazyLock<HashMap<&str, (Meaning, u8)>> = LazyLock::new(|| {
    let ranked = |&(meaning, headings): &(Meaning, &'static str)| {
        (0..).zip(headings.split(' ')).map(move |(rank, heading)| (heading, (meaning, rank)))
    };
    HEADINGS.iter().flat_map(ranked).collect()
});

/// What a heading means, and its place in its list.
pub fn look_up(heading: &str) -> Option<(Meaning, u8)> {
    MEANINGS.get(heading).copied()
}

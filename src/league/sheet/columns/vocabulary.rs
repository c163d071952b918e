//! The headings that are known. They are a hint: what a column holds can overrule them.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::heading::{Field, Role};

/// Headings of a total that rank after this one may as well stand over league points or a sum.
pub(super) const LAST_PLAIN_SCORE: &str = "scores";

/// Each field's headings, best first, folded and without spaces.
const FIELDS: [(Field, &str); 17] = [
    (
        Field::Bowler,
        "bowler bowlername player playername athlete fullname name names bowlers players firstname \
         person member who user username spieler vorname joueur prénom jugador nombre nom nome naam \
         namn navn nimi имя игрок 氏名 名前 選手 이름 성명 姓名 \
         بازیکن نامبازیکن نام اسم نامونامخانوادگی بولر ورزشکار",
    ),
    (Field::Surname, "lastname surname familyname nachname apellido نامخانوادگی"),
    (
        Field::Date,
        "date gamedate dateplayed datebowled datetime playedon playedat timestamp datum fecha dato \
         дата 日付 날짜 日期 تاریخ تاریخبازی played when day",
    ),
    (
        Field::Total,
        "scratch scratchscore score gamescore finalscore totalscore gametotal امتیاز امتیازنهایی \
         スコア 점수 scores scratchtotal total final totalpins pinfall pins points pts result tot \
         gesamt punkte puntos امتیازکل جمعامتیاز مجموع جمع جمعکل نتیجه",
    ),
    (Field::Label, "label league leaguename event tournament liga ligue برچسب لیگ"),
    (Field::Team, "team teamname club mannschaft verein équipe equipo lag チーム 所属 팀 تیم"),
    (Field::Handicap, "handicap hdcp hcp hdc hcap hdp vorgabe ハンデ 핸디 هندیکپ آوانس"),
    (Field::Scoring, "scoring"),
    (Field::NoTap, "notap"),
    (Field::Leaves, "leaves"),
    (Field::Series, "seriesid session week wk round night woche semaine semana vecka هفته"),
    (Field::Number, "gameno gamenum gamenumber gamenr"),
    (
        Field::Centre,
        "centre center house alley venue location bowlingcentre bowlingcenter bowlingalley where \
         place ort hall lieu lugar 会場 장소 سالن باشگاه مکان",
    ),
    (Field::Lanes, "lanes lane pair bahn piste pista bana レーン 레인 لاین خط"),
    (Field::Oil, "oil pattern patterns oilpattern condition conditions الگو روغن"),
    (Field::Ball, "ball ballused equipment bowlingball توپ"),
    (
        Field::Note,
        "note notes comment comments remark remarks memo notiz bemerkung kommentar 備考 メモ 비고 \
         یادداشت توضیحات توضیح",
    ),
];

const OTHERS: [(Role, &str); 5] = [
    (
        Role::Game,
        "game marks notation frames rolls balls throws line scorecard scoresheet first second third \
         fourth spiel partie partida juego ゲーム 게임 بازی پرتابها فریمها اول دوم سوم چهارم \
         erstes zweites drittes première deuxième troisième primera segunda tercera första andra \
         tredje eerste tweede derde первая вторая третья",
    ),
    (
        Role::Sum,
        "series ss sum scratchseries seriestotal summe summa somme suma 合計 합계 총점 сумма",
    ),
    (Role::Count, "games gms gp gamesplayed gamesbowled spiele parties partidas تعداد تعدادبازی"),
    (
        Role::Average,
        "average avg ave mean schnitt durchschnitt moyenne promedio media snitt アベレージ 平均 에버 \
         평균 میانگین معدل",
    ),
    (
        Role::Other,
        "high hi hs hg low best worst rank pos position id no nr age weight year month time strikes \
         spares splits opens fouls gutters speed rev revs rpm diff difference base goal target won lost wins \
         losses cost price paid fee weekday gender sex division type running cumulative ytd \
         opponent opp winner platz rang 順位 순위 رتبه ردیف",
    ),
];

static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
    let fields = FIELDS.iter().flat_map(|&(field, headings)| {
        (1..).zip(headings.split(' ')).map(move |(rank, it)| (it, Role::Field(field, rank)))
    });
    let others = OTHERS.iter().flat_map(|&(role, it)| it.split(' ').map(move |it| (it, role)));
    fields.chain(others).collect()
});

pub(super) fn role_of(name: &str) -> Option<Role> {
    ROLES.get(name).copied()
}

//! Games that a shallow or careless review gets wrong, each with what a true review says of it.

use sachmat::engine::{Engines, Reason, Severity, TurningPoint};
use sachmat::notation::pgn;
use sachmat::rules::Variant;
use tokio::sync::watch;

type Fits = fn(Option<Reason>) -> bool;

pub struct Famous {
    pub moves: &'static str,
    /// The moves after so many plies look like errors, and are none.
    sound: &'static [usize],
    /// The game was decided by a blunder after so many plies, for which this reason fits.
    decisive: Option<(usize, Fits)>,
}

/// 8. Nbd2 leaves a bishop untaken, which must not be taken.
pub const EXCHANGE_SPANISH: Famous = Famous {
    moves: "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O Bg4 h3 h5 d3 Qf6 Nbd2 Ne7 Re1 Ng6 d4 Bd6",
    sound: &[12, 14, 16],
    decisive: None,
};

/// The record ends with a queen's sacrifice, which mates in seven.
pub const LASKER_THOMAS_CUT_SHORT: Famous = Famous {
    moves: "d4 e6 Nf3 f5 Nc3 Nf6 Bg5 Be7 Bxf6 Bxf6 e4 fxe4 Nxe4 b6 Ne5 O-O Bd3 Bb7 Qh5 Qe7 Qxh7+ 1-0",
    sound: &[20],
    decisive: Some((19, |_| true)),
};

pub const ROTLEWI_RUBINSTEIN: Famous = Famous {
    moves: "d4 d5 Nf3 e6 e3 c5 c4 Nc6 Nc3 Nf6 dxc5 Bxc5 a3 a6 b4 Bd6 Bb2 O-O Qd2 Qe7 Bd3 dxc4 Bxc4 b5 Bd3 Rd8 Qe2 Bb7 \
        O-O Ne5 Nxe5 Bxe5 f4 Bc7 e4 Rac8 e5 Bb6+ Kh1 Ng4 Be4 Qh4 g3 Rxc3 gxh4 Rd2 Qxd2 Bxe4+ Qg2 Rh3 0-1",
    sound: &[41, 43, 45],
    decisive: None,
};

pub const KASPAROV_TOPALOV: Famous = Famous {
    moves: "e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 c6 f3 b5 Nge2 Nbd7 Bh6 Bxh6 Qxh6 Bb7 a3 e5 O-O-O Qe7 Kb1 a6 Nc1 O-O-O Nb3 \
        exd4 Rxd4 c5 Rd1 Nb6 g3 Kb8 Na5 Ba8 Bh3 d5 Qf4+ Ka7 Rhe1 d4 Nd5 Nbxd5 exd5 Qd6 Rxd4 cxd4 Re7+ Kb6 Qxd4+ Kxa5 \
        b4+ Ka4 Qc3 Qxd5 Ra7 Bb7 Rxb7 Qc4 Qxf6 Kxa3 Qxa6+ Kxb4 c3+ Kxc3 Qa1+ Kd2 Qb2+ Kd1 Bf1 Rd2 Rd7 Rxd7 Bxc4 bxc4 \
        Qxh8 Rd3 Qa8 c3 Qa4+ Ke1 f4 f5 Kc1 Rd2 Qa7 1-0",
    sound: &[46, 48, 50, 52, 70, 72],
    decisive: None,
};

pub const RETI_TARTAKOWER: Famous = Famous {
    moves: "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+ Bd2 Qxe5 O-O-O Nxe4 Qd8+ Kxd8 Bg5+ Kc7 Bd8# 1-0",
    sound: &[16, 18],
    decisive: Some((15, |reason| matches!(reason, Some(Reason::AllowedMate { moves: 3, .. })))),
};

pub const OPERA: Famous = Famous {
    moves: "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 \
        Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8# 1-0",
    sound: &[20, 22, 24, 26, 28, 30],
    decisive: None,
};

pub const LASKER_THOMAS: Famous = Famous {
    moves: "d4 e6 Nf3 f5 Nc3 Nf6 Bg5 Be7 Bxf6 Bxf6 e4 fxe4 Nxe4 b6 Ne5 O-O Bd3 Bb7 Qh5 Qe7 Qxh7+ Kxh7 Nxf6+ Kh6 Neg4+ \
        Kg5 h4+ Kf4 g3+ Kf3 Be2+ Kg2 Rh2+ Kg1 Kd2# 1-0",
    sound: &[20, 22, 24, 26, 28, 30, 32],
    decisive: Some((19, |_| true)),
};

pub const LOYD: Famous = Famous {
    moves: "e3 a5 Qh5 Ra6 Qxa5 h5 h4 Rah6 Qxc7 f6 Qxd7+ Kf7 Qxb7 Qd3 Qxb8 Qh7 Qxc8 Kg6 Qe6 1/2-1/2",
    sound: &[],
    decisive: Some((18, |reason| reason == Some(Reason::Stalemated))),
};

pub const ALL: [Famous; 8] = [
    EXCHANGE_SPANISH,
    LASKER_THOMAS_CUT_SHORT,
    ROTLEWI_RUBINSTEIN,
    KASPAROV_TOPALOV,
    RETI_TARTAKOWER,
    OPERA,
    LASKER_THOMAS,
    LOYD,
];

impl Famous {
    /// Reviews the game. The error holds the turning points of a review that is wrong.
    pub async fn check(&self, engines: &Engines) -> Result<(), String> {
        let sheet = pgn::read(self.moves.as_bytes()).ok().and_then(|mut sheets| sheets.pop()).ok_or("no game")?;
        let history = sheet.play().map_err(|_| "an illegal move")?;
        let review = engines.review(0, &history, Variant::Standard, watch::Sender::default()).await;
        let points = review.map_err(|busy| busy.to_string())?.turning_points(&history, sheet.score());
        let is_found = |(ply, fits): (usize, Fits)| {
            let is_it = |point: &TurningPoint| point.is_decisive && point.ply == ply && fits(point.reason);
            points.iter().any(|point| is_it(point) && point.severity == Severity::Blunder)
        };
        let is_true = self.decisive.is_none_or(is_found) && !points.iter().any(|point| self.sound.contains(&point.ply));
        if is_true { Ok(()) } else { Err(format!("{}: {points:#?}", self.moves)) }
    }
}

//! The beginner's method as one table of *cases*. A case is a picture of something to look for, and
//! the moves to make when the cube is held so that it looks like that.
//!
//! The solver, the page's hints and the printed guide all come from this table. Each case's words
//! are in `www/text/cases.ts`.

use super::algorithms::*;
use super::picture::Picture;
use super::stages::LayersStage;
use crate::cube::Face;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum CaseName {
    CrossTurned,
    EdgeFacingUp,
    EdgeFacingOut,
    EdgeFacingFront,
    EdgeFacingRight,
    CrossEdgeStuck,
    CornerFacingRight,
    CornerFacingFront,
    CornerFacingUp,
    CornerStuck,
    EdgeFromFront,
    EdgeFromRight,
    MiddleEdgeStuck,
    Line,
    LShape,
    Dot,
    Fish,
    NoCorners,
    TwoCorners,
    CornersTurned,
    Headlights,
    NoHeadlights,
    OneSide,
    NoSide,
}

/// The side from which all of a picture's stickers can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum CaseView {
    /// The faces U, F and R.
    Solid,
    /// The U layer and the centres round it.
    Top,
    /// The D layer and the centres round it.
    Bottom,
}

pub struct Case {
    pub name: CaseName,
    pub stage: LayersStage,
    pub view: CaseView,
    /// The face that may be turned to make the cube look like a picture. The whole cube may always
    /// be turned, as long as its top stays up.
    pub aligns: Option<Face>,
    /// The cube must look like one of these. [`Picture::read`] explains how they are written.
    pictures: &'static [&'static str],
    pub sequences: &'static [Sequence],
}

impl Case {
    pub fn pictures(&self) -> Vec<Picture> {
        // These are the centres that the pictures refer to, and the work of earlier stages.
        let background = match self.stage {
            LayersStage::Hold | LayersStage::CrossEdge => "",
            LayersStage::FirstCorner => "F R DF DR",
            LayersStage::MiddleEdge => "F R DF DR DFR DFL=?F? DBR=??R",
            LayersStage::TopCross => "U",
            LayersStage::TopFace => "U UF=U? UR=U? UB=U? UL=U?",
            LayersStage::TopCorners => "U UF=U? UR=U? UB=U? UL=U? UFR=U?? UFL=U?? UBR=U?? UBL=U??",
            LayersStage::TopEdges => "U F R B L UF=U? UR=U? UB=U? UL=U? UFR UFL UBR UBL",
        };
        self.pictures.iter().map(|text| Picture::read(background, text)).collect()
    }
}

const fn turns(moves: &'static str) -> Sequence {
    (None, moves)
}

/// Within a stage, the first case that fits is the one to use. Some pictures are enough to tell
/// their case only because no case above them fits.
#[rustfmt::skip]
pub static CASES: [Case; 24] = {
    use CaseName::*;
    use CaseView::*;
    use LayersStage::*;
    const U: Option<Face> = Some(Face::U);
    const D: Option<Face> = Some(Face::D);
    [
        Case { stage: CrossEdge, name: CrossTurned, view: Bottom, aligns: D,
            pictures: &["D F R B L DF DR DB DL"], sequences: &[] },
        Case { stage: CrossEdge, name: EdgeFacingUp, view: Solid, aligns: U,
            pictures: &["F UF=DF"], sequences: &[turns("F2")] },
        Case { stage: CrossEdge, name: EdgeFacingOut, view: Solid, aligns: U,
            pictures: &["F UF=FD"], sequences: &[turns("U' R' F R")] },
        Case { stage: CrossEdge, name: EdgeFacingFront, view: Solid, aligns: None,
            pictures: &["FR=D?"], sequences: &[RIGHT_TRIGGER] },
        Case { stage: CrossEdge, name: EdgeFacingRight, view: Solid, aligns: None,
            pictures: &["FR=?D"], sequences: &[FRONT_TRIGGER] },
        Case { stage: CrossEdge, name: CrossEdgeStuck, view: Solid, aligns: None,
            pictures: &["F DF=?x"], sequences: &[turns("F2")] },

        Case { stage: FirstCorner, name: CornerFacingRight, view: Solid, aligns: U,
            pictures: &["UFR=RFD"], sequences: &[RIGHT_TRIGGER] },
        Case { stage: FirstCorner, name: CornerFacingFront, view: Solid, aligns: U,
            pictures: &["UFR=FDR"], sequences: &[FRONT_TRIGGER] },
        Case { stage: FirstCorner, name: CornerFacingUp, view: Solid, aligns: U,
            pictures: &["UFR=DRF"], sequences: &[DOUBLE_TRIGGER, turns("U'"), RIGHT_TRIGGER] },
        Case { stage: FirstCorner, name: CornerStuck, view: Solid, aligns: None,
            pictures: &["DFR=?xx"], sequences: &[RIGHT_TRIGGER] },

        Case { stage: MiddleEdge, name: EdgeFromFront, view: Solid, aligns: U,
            pictures: &["UF=RF"], sequences: &[turns("U"), RIGHT_TRIGGER, turns("U'"), FRONT_TRIGGER] },
        Case { stage: MiddleEdge, name: EdgeFromRight, view: Solid, aligns: U,
            pictures: &["UR=FR"], sequences: &[turns("U'"), FRONT_TRIGGER, turns("U"), RIGHT_TRIGGER] },
        Case { stage: MiddleEdge, name: MiddleEdgeStuck, view: Solid, aligns: None,
            pictures: &["FR=xx"], sequences: &[RIGHT_TRIGGER, turns("U'"), FRONT_TRIGGER] },

        Case { stage: TopCross, name: Line, view: Top, aligns: None,
            pictures: &["UL=U? UR=U? UF=?U UB=?U"], sequences: &[EDGE_FLIP] },
        Case { stage: TopCross, name: LShape, view: Top, aligns: None,
            pictures: &["UB=U? UL=U? UF=?U UR=?U"], sequences: &[EDGE_FLIP] },
        Case { stage: TopCross, name: Dot, view: Top, aligns: None,
            pictures: &["UF=?U UR=?U UB=?U UL=?U"], sequences: &[EDGE_FLIP] },

        Case { stage: TopFace, name: Fish, view: Top, aligns: None,
            pictures: &["UFL=U?? UFR=x?? UBR=x?? UBL=x??"], sequences: &[SUNE] },
        Case { stage: TopFace, name: NoCorners, view: Top, aligns: None,
            pictures: &["UFL=x?U UFR=x?? UBR=x?? UBL=x??"], sequences: &[SUNE] },
        Case { stage: TopFace, name: TwoCorners, view: Top, aligns: None,
            pictures: &["UFL=?U? UFR=U?? UBR=U??", "UFL=?U? UBL=U?? UBR=U??", "UFL=?U? UFR=U?? UBL=U??"],
            sequences: &[SUNE] },

        Case { stage: TopCorners, name: CornersTurned, view: Top, aligns: U,
            pictures: &["F R B L UFR=?FR UFL=?FL UBR=?BR UBL=?BL"], sequences: &[] },
        Case { stage: TopCorners, name: Headlights, view: Top, aligns: None,
            pictures: &["UBR=?B? UBL=?B?"], sequences: &[CORNER_CYCLE] },
        Case { stage: TopCorners, name: NoHeadlights, view: Top, aligns: None,
            pictures: &["UFL=?FL UFR=?BL UBR=?BR UBL=?FR"], sequences: &[CORNER_CYCLE] },

        Case { stage: TopEdges, name: OneSide, view: Top, aligns: None,
            pictures: &["UB=?B"], sequences: &[EDGE_CYCLE] },
        Case { stage: TopEdges, name: NoSide, view: Top, aligns: None,
            pictures: &["UF=?x UR=?x UB=?x UL=?x"], sequences: &[EDGE_CYCLE] },
    ]
};

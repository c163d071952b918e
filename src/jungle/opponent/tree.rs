//! A best-first search. It keeps its whole tree, and each step deepens the most promising line.

use super::board::{Board, Move};
use super::candidates::{Candidate, Evaluator, Generator};
use super::network::{Score, WIN};
use super::side::insertion_sort;
use super::tuning::{
    AVERAGING, CURIOSITY, DOUBT, INNER, MOST_CHILDREN, MOST_NODES, ROOT, SUREST_SCORE,
};

#[derive(Clone, Copy)]
struct Node {
    step: Move,
    /// For the player who made `step`.
    score: Score,
    visits: u32,
    first_child: u32,
    children: u16,
    /// The match ends here, or every line worth trying from here has been followed to its end.
    finished: bool,
}

impl Node {
    fn new(&Candidate { step, score }: &Candidate) -> Self {
        Self { step, score, visits: 1, first_child: 0, children: 0, finished: is_decisive(score) }
    }

    fn child_range(&self) -> std::ops::Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.children)
    }
}

fn is_decisive(score: Score) -> bool {
    score.abs() > WIN / 2
}

pub struct Tree {
    board: Board,
    nodes: Vec<Node>,
    generator: Generator,
    path: Vec<usize>,
}

impl Tree {
    /// Starts from a board that is not over, with its moves already ranked.
    pub fn new(board: &Board, evaluator: &mut Evaluator) -> Self {
        let root = Node::new(&Candidate { step: Move::Pass, score: 0 });
        let (nodes, generator) = (vec![root], Generator::default());
        let mut tree = Self { board: *board, nodes, generator, path: Vec::new() };
        tree.grow(evaluator);
        tree
    }

    pub fn can_grow(&self) -> bool {
        !self.nodes[0].finished && self.nodes.len() < MOST_NODES
    }

    /// Walks down to the most promising leaf, adds its moves, and passes the news back up.
    pub fn grow(&mut self, evaluator: &mut Evaluator) {
        let (mut board, mut at) = (self.board, 0);
        self.path.clear();
        self.path.push(at);
        while let Some(child) = self.most_promising_child(at) {
            board = board.after(self.nodes[child].step);
            at = child;
            self.path.push(at);
        }
        evaluator.work += self.path.len() as u64 / 4;

        if board.outcome.is_some() {
            self.nodes[at].finished = true;
        } else {
            let (breadth, most) =
                if at == 0 { (&ROOT, usize::MAX) } else { (&INNER, MOST_CHILDREN) };
            let candidates = self.generator.candidates(&board, evaluator, breadth);
            let first = self.nodes.len();
            self.nodes.extend(candidates.iter().take(most).map(Node::new));
            self.nodes[at].first_child = first as u32;
            self.nodes[at].children = (self.nodes.len() - first) as u16;
        }
        while let Some(at) = self.path.pop() {
            self.update(at);
        }
    }

    fn most_promising_child(&self, at: usize) -> Option<usize> {
        let parent = &self.nodes[at];
        let curiosity = CURIOSITY * (parent.visits as f32).sqrt().sqrt();
        let mut best = (f32::MIN, None);
        for index in parent.child_range() {
            let child = &self.nodes[index];
            let promise = child.score as f32 + curiosity / (child.visits as f32).sqrt();
            if !child.finished && promise > best.0 {
                best = (promise, Some(index));
            }
        }
        best.1
    }

    /// The best child's score is biased by the luck of the network's errors, so it is blended with
    /// the mean of all the children, weighted by how much each has been searched.
    fn update(&mut self, at: usize) {
        let children = &self.nodes[self.nodes[at].child_range()];
        let Some(best) = children.iter().map(|child| child.score).max() else { return };
        let finished = best > WIN / 2 || children.iter().all(|child| child.finished);
        let (mut sum, mut weights) = (0.0, 0.0);
        for child in children.iter().filter(|child| !is_decisive(child.score)) {
            let weight = (child.visits - 1) as f32;
            sum += weight * child.score as f32;
            weights += weight;
        }
        let score = if finished {
            best - best.signum()
        } else {
            let mean = (sum + best as f32) / (weights + 1.0);
            let blend = best as f32 + AVERAGING * (mean - best as f32);
            (blend as Score).clamp(-SUREST_SCORE, SUREST_SCORE)
        };
        let node = &mut self.nodes[at];
        *node = Node { score: -score, finished, visits: node.visits + 1, ..*node };
    }

    /// The moves on the board, best first. A move that was searched little has to prove more.
    pub fn ranking(&self) -> Vec<Candidate> {
        let mut children = self.nodes[self.nodes[0].child_range()].to_vec();
        let doubt = |child: &Node| match child.finished {
            true => 0.0,
            false => DOUBT / (child.visits as f32).sqrt(),
        };
        insertion_sort(&mut children, |child| doubt(child) - child.score as f32);
        children.iter().map(|&Node { step, score, .. }| Candidate { step, score }).collect()
    }
}

mod bowling;
mod jungle;
mod league;
mod sheets;
mod support;
mod table;

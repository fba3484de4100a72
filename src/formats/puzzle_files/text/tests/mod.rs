mod dialects;
mod examples;
mod large_grids;
mod layouts;
mod material;
mod sheets;
mod writer;

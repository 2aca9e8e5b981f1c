// The page's data, and what every section derives from it.

import { labelColour } from "../../pages/colours.js";
import { pageData } from "../../pages/dom.js";
import type { Focus, ReportData, Series } from "../data.js";
import { type PackedPost, unpackPost } from "../packed-posts.js";

const packed = pageData<Omit<ReportData, "posts"> & { posts: PackedPost[] }>();
export const report: ReportData = { ...packed, posts: packed.posts.map(unpackPost) };

export const colourOf = ({ position }: Series, rank: number): string => labelColour(position, rank);
export const seriesColours: readonly string[] = report.series.map(colourOf);
export const focusColour = (focus: Focus): string => colourOf(focus, focus.series[0]);

/** Which posts to list. Each part is an index, but for the words to search for. */
export interface Selection {
  readonly search?: string;
  readonly focus?: number;
  readonly group?: number;
  readonly period?: number;
}

/** Takes the reader to the posts behind a figure; absent if the page lists none. */
export type ShowPosts = ((selection: Selection) => void) | undefined;

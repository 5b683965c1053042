import type { Piece } from '@addons/loader'
import { TextFormatLoader } from '../../documents/text-loader.js'

const EXTENSIONS = `txt text log rst adoc asciidoc org tex bib srt vtt diff patch
  js mjs cjs jsx ts mts cts tsx vue svelte astro css scss less py pyi rb php pl lua r jl go rs zig
  c h cc cpp cxx hpp cs fs java kt kts scala groovy gradle swift m dart ex exs erl hs ml clj
  sh bash zsh fish ps1 bat cmd sql graphql proto tf cmake mk xml yaml yml toml ini cfg conf
  properties jsonc json5`
const FILE_NAMES = `readme license licence copying notice authors contributors changelog changes news
  todo install codeowners makefile gnumakefile dockerfile containerfile justfile procfile gemfile
  rakefile jenkinsfile vagrantfile`

/** Reads plain text and source code. */
export class TextLoader extends TextFormatLoader {
  override extensions = EXTENSIONS.split(/\s+/)
  override fileNames = FILE_NAMES.split(/\s+/)

  protected parse(text: string): Piece[] {
    return [{ text }]
  }
}

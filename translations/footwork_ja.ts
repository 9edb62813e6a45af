<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>footwork::Application</name>
    <message>
        <source>%1 Your work is still here.</source>
        <translation>%1 作業内容は失われていません。</translation>
    </message>
    <message>
        <source>Something went wrong inside Footwork (%1), and the last step was not finished.</source>
        <translation>Footworkの内部で問題が発生し（%1）、直前の操作を完了できませんでした。</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that.</source>
        <translation>メモリが足りないため、完了できませんでした。</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>不明なエラー</translation>
    </message>
</context>
<context>
    <name>footwork::Audition</name>
    <message>
        <source>Sync to %1</source>
        <translation>%1に同期</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>%1–%2 BPM</source>
        <translation>%1～%2 BPM</translation>
    </message>
</context>
<context>
    <name>footwork::BackgroundPanel</name>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Other files, the game’s folder and its order of search</source>
        <translation>ほかのファイル、ゲームのフォルダーと検索順</translation>
    </message>
    <message>
        <source>Keep the last one to the end</source>
        <translation>最後の背景を終わりまで表示</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Double-click to place, or drag to a lane.</source>
        <translation>ダブルクリックするか、レーンにドラッグして配置します。</translation>
    </message>
    <message>
        <source>Drop a picture, movie or animation folder on the timeline.</source>
        <translation>画像、動画、アニメーションのフォルダーをタイムラインにドロップしてください。</translation>
    </message>
</context>
<context>
    <name>footwork::BeatTool</name>
    <message>
        <source>No sound starts near this beat. Point at where it should be.</source>
        <translation>この拍の近くで始まる音がありません。本来の位置にポインターを合わせてください。</translation>
    </message>
    <message>
        <source>Remove the pin</source>
        <translation>ピンを外す</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Click to pin or unpin the beat, or drag it onto a sound. Shift ignores onsets, and Ctrl takes later beats along.</source>
        <translation>クリックで拍のピン留めを切り替え、ドラッグで音に合わせます。Shiftで立ち上がりを無視し、Ctrlで以降の拍も一緒に動かします。</translation>
    </message>
    <message>
        <source>Move the line</source>
        <translation>ラインを移動</translation>
    </message>
</context>
<context>
    <name>footwork::ChartDocument</name>
    <message>
        <source>%1 at beat %2</source>
        <translation>%1（%2拍目）</translation>
    </message>
    <message>
        <source>Choose File › Convert to .%1 first.</source>
        <translation>先に「ファイル › .%1に変換」を選んでください。</translation>
    </message>
</context>
<context>
    <name>footwork::ChartEditor</name>
    <message>
        <source>Beat %1</source>
        <translation>%1拍目</translation>
    </message>
    <message>
        <source>Bar %1</source>
        <translation>%1小節目</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>スナップ %1</translation>
    </message>
    <message>
        <source>Notes: %L1</source>
        <translation>ノーツ：%L1</translation>
    </message>
    <message>
        <source>Placing for player %1</source>
        <translation>%1P用に配置中</translation>
    </message>
    <message>
        <source>Decoding the music: %1</source>
        <translation>音源をデコード中：%1</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>プレビュー(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>ノーツ(&amp;N)</translation>
    </message>
    <message>
        <source>Patte&amp;rns</source>
        <translation>パターン(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>タイミング(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>譜面(&amp;C)</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>譜面一覧</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>パッド</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>C&amp;onvert to .ssc</source>
        <translation>.sscに変換(&amp;O)</translation>
    </message>
    <message>
        <source>Saving writes %1, and leaves %2 as it is.</source>
        <translation>保存すると%1に書き込まれ、%2はそのまま残ります。</translation>
    </message>
</context>
<context>
    <name>footwork::ChartList</name>
    <message>
        <source>own timing</source>
        <translation>個別タイミング</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>譜面一覧</translation>
    </message>
    <message>
        <source>Song timing</source>
        <translation>曲のタイミング</translation>
    </message>
    <message>
        <source>without notes</source>
        <translation>ノーツなし</translation>
    </message>
</context>
<context>
    <name>footwork::CodeEditor</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>補完候補</translation>
    </message>
</context>
<context>
    <name>footwork::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>コマンドを入力</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>一致するコマンドはありません。</translation>
    </message>
</context>
<context>
    <name>footwork::ControlsPanel</name>
    <message>
        <source>P%1 %2</source>
        <translation>%1P %2</translation>
    </message>
    <message>
        <source>Hat ←</source>
        <translation>ハット ←</translation>
    </message>
    <message>
        <source>Hat →</source>
        <translation>ハット →</translation>
    </message>
    <message>
        <source>Hat ↑</source>
        <translation>ハット ↑</translation>
    </message>
    <message>
        <source>Hat ↓</source>
        <translation>ハット ↓</translation>
    </message>
    <message>
        <source>Pad ←</source>
        <translation>パッド ←</translation>
    </message>
    <message>
        <source>Pad →</source>
        <translation>パッド →</translation>
    </message>
    <message>
        <source>Pad ↑</source>
        <translation>パッド ↑</translation>
    </message>
    <message>
        <source>Pad ↓</source>
        <translation>パッド ↓</translation>
    </message>
    <message>
        <source>Stick ←</source>
        <translation>スティック ←</translation>
    </message>
    <message>
        <source>Stick →</source>
        <translation>スティック →</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>コントローラー</translation>
    </message>
    <message>
        <source>None is plugged in.</source>
        <translation>接続されていません。</translation>
    </message>
    <message>
        <source>Click, then press what should play this. Esc keeps it as it is.</source>
        <translation>クリックしてから、割り当てるキーやボタンを押してください。Escで変更を取りやめます。</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>キーを押す…</translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation>ボタンを押す…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>footwork::Convention</name>
    <message>
        <source>The song is in %1, but its pack’s Pack.ini says %2. The game will play it 9 ms off.</source>
        <translation>曲は%1ですが、パックのPack.iniでは%2になっています。ゲームでは9 msずれます。</translation>
    </message>
    <message>
        <source>Convert the Song</source>
        <translation>曲を変換</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>%1に変換</translation>
    </message>
    <message>
        <source>ITG sync</source>
        <translation>ITG同期</translation>
    </message>
    <message>
        <source>null sync</source>
        <translation>Null同期</translation>
    </message>
</context>
<context>
    <name>footwork::CueState</name>
    <message>
        <source>Attack</source>
        <translation>アタック</translation>
    </message>
    <message>
        <source>Spellcard</source>
        <translation>スペルカード</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
</context>
<context>
    <name>footwork::DensityView</name>
    <message>
        <source>Density graph</source>
        <translation>密度グラフ</translation>
    </message>
    <message>
        <source>Notes per second in each measure, with streams in colour. Click to go there.</source>
        <translation>小節ごとの秒間ノーツ数です。ストリームは色付きで表示されます。クリックでその位置へ移動します。</translation>
    </message>
</context>
<context>
    <name>footwork::DiffPanel</name>
    <message>
        <source>Saved File</source>
        <translation>保存済みファイル</translation>
    </message>
    <message>
        <source>Other File…</source>
        <translation>別のファイル…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>the saved file</source>
        <translation>保存済みのファイル</translation>
    </message>
    <message>
        <source>No differences from %1.</source>
        <translation>%1との違いはありません。</translation>
    </message>
    <message>
        <source>Changes since %1:</source>
        <translation>%1からの変更点：</translation>
    </message>
    <message numerus="yes">
        <source>And %n more, which footwork-cli chart diff lists.</source>
        <translation>
            <numerusform>ほかに%n件あります。footwork-cli chart diff で一覧できます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::Document</name>
    <message>
        <source>Load changes from the disk</source>
        <translation>ディスクから変更を読み込み</translation>
    </message>
</context>
<context>
    <name>footwork::DraftKeeper</name>
    <message>
        <source>Save soon: your changes cannot be kept for recovery. %1</source>
        <translation>早めに保存してください。変更内容を復元用に保持できません。%1</translation>
    </message>
    <message>
        <source>Recover unsaved changes</source>
        <translation>未保存の変更を復元</translation>
    </message>
    <message>
        <source>Your unsaved changes of %1 are back.</source>
        <translation>%1の未保存の変更を復元しました。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Your unsaved changes of %1 are back, but the file has changed since. Undo shows it as it is now, and Save As keeps both.</source>
        <translation>%1の未保存の変更を復元しましたが、その後ファイルが変更されています。「元に戻す」で現在のファイルの内容を表示でき、「名前を付けて保存」で両方を残せます。</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>変更を破棄</translation>
    </message>
    <message>
        <source>Your unsaved changes of %1 are back, as a new document that needs a name.</source>
        <translation>%1の未保存の変更を、名前のない新しいドキュメントとして復元しました。</translation>
    </message>
</context>
<context>
    <name>footwork::Editor</name>
    <message>
        <source>Reopen with &amp;Encoding</source>
        <translation>文字コードを指定して開き直す(&amp;E)</translation>
    </message>
    <message>
        <source>The controller “%1” was unplugged. Plug it in again, or go on with the keyboard.</source>
        <translation>コントローラー「%1」が取り外されました。接続し直すか、キーボードで続けてください。</translation>
    </message>
    <message>
        <source>The preview cannot be drawn. You can still edit and save, and it returns as soon as OpenGL works.</source>
        <translation>プレビューを描画できません。編集と保存は引き続き可能で、OpenGLが動作すればプレビューも復帰します。</translation>
    </message>
    <message>
        <source>%1 Playback runs without sound until there is one.</source>
        <translation>%1 デバイスが見つかるまで、音なしで再生します。</translation>
    </message>
</context>
<context>
    <name>footwork::ErrorPlot</name>
    <message>
        <source>Timing errors</source>
        <translation>タイミングのずれ</translation>
    </message>
    <message>
        <source>Each step’s error along the song. The dashed line is their mean. Click to go there.</source>
        <translation>各ステップのずれを曲の流れに沿って示します。破線は平均です。クリックでその位置へ移動します。</translation>
    </message>
    <message>
        <source>%1 ms early</source>
        <translation>%1 ms早い</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>%1 ms遅い</translation>
    </message>
</context>
<context>
    <name>footwork::FileWatch</name>
    <message>
        <source>Another program has changed this file. Your unsaved edits are still here.</source>
        <translation>別のプログラムがこのファイルを変更しました。未保存の編集内容はここに残っています。</translation>
    </message>
    <message>
        <source>Load Its Version</source>
        <translation>変更後の内容を読み込む</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>This file has been moved or deleted. Saving writes it again.</source>
        <translation>このファイルは移動または削除されました。保存すると再作成されます。</translation>
    </message>
    <message>
        <source>Another program has changed this file, and its version cannot be loaded. %1</source>
        <translation>別のプログラムがこのファイルを変更しましたが、その内容を読み込めません。%1</translation>
    </message>
</context>
<context>
    <name>footwork::FindBar</name>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>閉じる (Esc)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1件</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>%1件を置換</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
</context>
<context>
    <name>footwork::GamePanel</name>
    <message>
        <source>Speed mod</source>
        <translation>ハイスピード</translation>
    </message>
    <message>
        <source>X-mod</source>
        <translation>X-Mod</translation>
    </message>
    <message>
        <source>C-mod</source>
        <translation>C-Mod</translation>
    </message>
    <message>
        <source>M-mod</source>
        <translation>M-Mod</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>16:9</source>
        <translation>16:9</translation>
    </message>
    <message>
        <source>Show a wide screen</source>
        <translation>ワイド画面で表示</translation>
    </message>
</context>
<context>
    <name>footwork::GameView</name>
    <message>
        <source>The game’s view</source>
        <translation>ゲーム画面</translation>
    </message>
    <message>
        <source>%1 combo</source>
        <translation>%1コンボ</translation>
    </message>
</context>
<context>
    <name>footwork::GeneratorDraft</name>
    <message>
        <source>Generating</source>
        <translation>生成中</translation>
    </message>
    <message>
        <source>Fill with patterns</source>
        <translation>パターンで埋める</translation>
    </message>
    <message>
        <source>Generate stream</source>
        <translation>ストリームを生成</translation>
    </message>
    <message>
        <source>Notes placed: %L1.</source>
        <translation>配置したノーツ数：%L1。</translation>
    </message>
    <message>
        <source>A jack at beat %1 changes feet, to meet the notes around.</source>
        <translation>前後のノーツにつなげるため、%1拍目の縦連で足を替えます。</translation>
    </message>
    <message>
        <source>The last is left out, so that the feet alternate into the next note.</source>
        <translation>次のノーツへ交互に踏めるよう、最後の1つは省いています。</translation>
    </message>
    <message>
        <source>Thin into a new chart</source>
        <translation>間引いて新しい譜面を作成</translation>
    </message>
    <message>
        <source>%1 has %2% of the steps. Its meter is a guess.</source>
        <translation>%1のステップ数は元の%2%です。レベルは推定値です。</translation>
    </message>
</context>
<context>
    <name>footwork::GeneratorPanel</name>
    <message>
        <source>Stream</source>
        <translation>ストリーム</translation>
    </message>
    <message>
        <source>Fill the rhythm</source>
        <translation>リズムに配置</translation>
    </message>
    <message>
        <source>Easier chart</source>
        <translation>易しい譜面</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Try a &amp;Stream</source>
        <translation>ストリームを試す(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Try Patterns on the Selection</source>
        <translation>選択範囲でパターンを試す(&amp;T)</translation>
    </message>
    <message>
        <source>Try an &amp;Easier Chart</source>
        <translation>易しい譜面を試す(&amp;E)</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>生成対象</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>キャンドル</translation>
    </message>
    <message>
        <source>a measure</source>
        <translation>/小節</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>捻り</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>for a foot</source>
        <translation>/片足</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Makes a new chart from this one’s strongest beats.</source>
        <translation>この譜面の強い拍を残して、新しい譜面を作ります。</translation>
    </message>
    <message>
        <source>Choose a chart to thin.</source>
        <translation>間引く譜面を選んでください。</translation>
    </message>
    <message>
        <source>Patterns need a dance single or double chart.</source>
        <translation>パターンの生成には、danceのシングルまたはダブルの譜面が必要です。</translation>
    </message>
    <message>
        <source>Keeps the selection’s rhythm, and chooses new arrows.</source>
        <translation>選択範囲のリズムはそのままに、矢印を選び直します。</translation>
    </message>
    <message>
        <source>Type a rhythm in any columns, and select it.</source>
        <translation>任意の列にリズムを入力して、選択してください。</translation>
    </message>
    <message>
        <source>Replaces the notes in the region.</source>
        <translation>区間内のノーツを置き換えます。</translation>
    </message>
    <message>
        <source>Keep up to</source>
        <translation>残す上限</translation>
    </message>
    <message>
        <source>% of steps</source>
        <translation>%のステップ</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノーツ</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>measures</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>別の案</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>Replaces the notes from the cursor on. Or mark a region with %1.</source>
        <translation>カーソル以降のノーツを置き換えます。%1で区間を指定することもできます。</translation>
    </message>
</context>
<context>
    <name>footwork::GimmickPanel</name>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1は%2～%3にしてください。</translation>
    </message>
    <message>
        <source>Gimmick</source>
        <translation>ギミック</translation>
    </message>
    <message>
        <source>On beats %1 to %2. Change a value to revise it; loop and play to watch it.</source>
        <translation>%1～%2拍目に適用中です。値を変えて調整し、ループ再生で確認できます。</translation>
    </message>
    <message>
        <source>For beats %1 to %2. Later notes keep their times.</source>
        <translation>%1～%2拍目が対象です。以降のノーツのタイミングは変わりません。</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Select some beats first: drag a box, or press %1 at both ends.</source>
        <translation>先に拍を選択してください。ドラッグで囲むか、両端で%1を押します。</translation>
    </message>
</context>
<context>
    <name>footwork::Inspector</name>
    <message>
        <source>“%1” is no colour. Type one such as #ff8000.</source>
        <translation>「%1」は色ではありません。#ff8000 のように入力してください。</translation>
    </message>
    <message>
        <source>Names a section for NotITG. StepMania and ITGmania ignore it.</source>
        <translation>NotITG用に区間へ名前を付けます。StepManiaとITGmaniaでは無視されます。</translation>
    </message>
    <message>
        <source>Applies modifiers for a while. The preview does not show them.</source>
        <translation>一定時間オプションを適用します。プレビューには反映されません。</translation>
    </message>
    <message>
        <source>It belongs to this chart.</source>
        <translation>この譜面に属しています。</translation>
    </message>
    <message>
        <source>It belongs to the song.</source>
        <translation>曲に属しています。</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>色を選択</translation>
    </message>
    <message>
        <source>It belongs to this chart’s own timing.</source>
        <translation>この譜面の個別タイミングに属しています。</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Where it starts, to the nearest 1/48 beat.</source>
        <translation>開始位置です（1/48拍単位）。</translation>
    </message>
    <message>
        <source>Where it starts, by the song’s timing. It may be negative.</source>
        <translation>曲のタイミングでの開始位置です。負の値も使えます。</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>同期</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Beat 0 falls this long before the music starts, so it is negative when the music starts first.</source>
        <translation>0拍目が音源の開始よりどれだけ前にあるかを示します。音源が先に始まる場合は負になります。</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択範囲</translation>
    </message>
    <message>
        <source>At the start. Later changes go in the BPM lane. %1 opens the tools that find both.</source>
        <translation>開始時のテンポです。以降の変化はBPMレーンに置きます。%1で両方を検出するツールが開きます。</translation>
    </message>
    <message>
        <source>Click a segment in a lane to see its fields here, or an empty spot in a lane to place one.

Drag a box to select notes, or press %1 at both ends of a region.</source>
        <translation>レーンのセグメントをクリックすると、ここに設定項目が表示されます。レーンの空いた場所をクリックすると配置できます。

ノーツを選択するには、ドラッグで囲むか、区間の両端で%1を押します。</translation>
    </message>
    <message>
        <source>%1, at beat %2.</source>
        <translation>%1（%2拍目）。</translation>
    </message>
    <message>
        <source>%1, from beat %2 to %3.</source>
        <translation>%1（%2～%3拍目）。</translation>
    </message>
    <message>
        <source>Drag to move, or cut, copy or delete.</source>
        <translation>ドラッグで移動できます。切り取り、コピー、削除もできます。</translation>
    </message>
</context>
<context>
    <name>footwork::KeyEditor</name>
    <message>
        <source>&amp;Keep It for This One</source>
        <translation>このコマンド専用にする(&amp;K)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Search for a command, a key, or “conflict”</source>
        <translation>コマンド、キー、または「競合」で検索</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>&amp;Set Key</source>
        <translation>キーを設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>キーを追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>キーなし(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>Reset A&amp;ll…</source>
        <translation>すべてリセット(&amp;L)…</translation>
    </message>
    <message>
        <source>Give every command the preset’s keys again?</source>
        <translation>すべてのコマンドのキーをプリセットに戻しますか？</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更済み</translation>
    </message>
    <message>
        <source>Conflict with %1</source>
        <translation>%1と競合</translation>
    </message>
    <message>
        <source>Press the key for %1. Esc leaves it as it is.</source>
        <translation>%1に割り当てるキーを押してください。Escで変更を取りやめます。</translation>
    </message>
    <message>
        <source>It shares a key with %1, so that key does nothing.</source>
        <translation>%1とキーが重複しているため、そのキーは動作しません。</translation>
    </message>
    <message>
        <source>Press Enter or double-click to set a key. These are the commands of the kind of document that is in front; each kind keeps its own keys.</source>
        <translation>Enterまたはダブルクリックでキーを設定します。ここに並ぶのは、前面にあるドキュメントの種類のコマンドです。キー設定は種類ごとに保存されます。</translation>
    </message>
</context>
<context>
    <name>footwork::KeyMap</name>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
</context>
<context>
    <name>footwork::MainWindow</name>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>That did not open.</source>
        <translation>開けませんでした。</translation>
    </message>
    <message>
        <source>Footwork opens these kinds of file:</source>
        <translation>Footworkで開けるファイルの種類：</translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <translation>%1を開けませんでした。</translation>
    </message>
</context>
<context>
    <name>footwork::Manual</name>
    <message>
        <source>No page has those words.</source>
        <translation>その語句を含むページはありません。</translation>
    </message>
    <message>
        <source>Footwork Manual</source>
        <translation>Footworkマニュアル</translation>
    </message>
    <message>
        <source>Search the manual (in English)</source>
        <translation>マニュアルを検索（英語）</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
</context>
<context>
    <name>footwork::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
</context>
<context>
    <name>footwork::Music</name>
    <message>
        <source>Find Music…</source>
        <translation>音源を探す…</translation>
    </message>
    <message>
        <source>The song names no music, so there is no waveform.</source>
        <translation>音源が指定されていないため、波形は表示されません。</translation>
    </message>
    <message>
        <source>The music, “%1”, is not in the song’s folder.</source>
        <translation>音源「%1」が曲のフォルダーにありません。</translation>
    </message>
    <message>
        <source>Copy It There</source>
        <translation>フォルダーにコピー</translation>
    </message>
    <message>
        <source>Set music</source>
        <translation>音源を設定</translation>
    </message>
    <message>
        <source>The song names no music. The game takes “%1”.</source>
        <translation>音源が指定されていません。ゲームは「%1」を使います。</translation>
    </message>
    <message>
        <source>The game takes “%1” in its place.</source>
        <translation>ゲームは代わりに「%1」を使います。</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>これを使う</translation>
    </message>
</context>
<context>
    <name>footwork::NoticeBar</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message numerus="yes">
        <source>%n More</source>
        <comment>notices</comment>
        <translation>
            <numerusform>ほか%n件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::PackDocument</name>
    <message>
        <source>The songs have not been checked yet.</source>
        <translation>曲はまだチェックされていません。</translation>
    </message>
    <message>
        <source>Checking the songs…</source>
        <translation>曲をチェック中…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>No file was written.</source>
        <translation>書き込んだファイルはありません。</translation>
    </message>
    <message>
        <source>Files written (%1):</source>
        <translation>書き込んだファイル（%1）：</translation>
    </message>
    <message>
        <source>Not written (%1):</source>
        <translation>書き込まなかったファイル（%1）：</translation>
    </message>
    <message>
        <source>Files written: %1. Not written: %2.</source>
        <translation>書き込んだファイル：%1個。書き込まなかったファイル：%2個。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>キャンセルしました。何も変更されていません。</translation>
    </message>
    <message>
        <source>Left as they were (%1):</source>
        <translation>変更しなかったもの（%1）：</translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation>再読み込み中…</translation>
    </message>
    <message>
        <source>Repeat edits after reloading</source>
        <translation>再読み込み後に編集を再適用</translation>
    </message>
    <message>
        <source>Reload, and Repeat My Edits</source>
        <translation>再読み込みして編集を再適用</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n files)</source>
        <translation>
            <numerusform>%1（%nファイル）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files are changed. Save to write them.</source>
        <translation>
            <numerusform>%n個のファイルを変更しました。保存すると書き込まれます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed. Select one song to see all of its problems.</source>
        <translation>
            <numerusform>ほかに%n件あります。曲を1つ選ぶと、その曲の問題がすべて表示されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the fix when the edit under way has ended.</source>
        <translation>実行中の編集が終わってから修正してください。</translation>
    </message>
    <message>
        <source>Changed or gone since they were edited here, and so not saved:</source>
        <translation>ここで編集した後に変更または削除されたため、保存しなかったファイル：</translation>
    </message>
</context>
<context>
    <name>footwork::PackEditor</name>
    <message>
        <source>The pack has not been read yet</source>
        <translation>パックはまだ読み込まれていません</translation>
    </message>
    <message>
        <source>Songs: %L1</source>
        <translation>曲数：%L1</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation>選択中：%L1</translation>
    </message>
    <message>
        <source>Sync: %1</source>
        <translation>同期：%1</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>Unsaved files: %L1</source>
        <translation>未保存のファイル：%L1</translation>
    </message>
    <message>
        <source>Filter by title, artist, credit, file…</source>
        <translation>タイトル、アーティスト、クレジット、ファイルで絞り込み…</translation>
    </message>
    <message>
        <source>&amp;Fix All Certain Problems</source>
        <translation>確実に直せる問題をすべて修正(&amp;F)</translation>
    </message>
    <message>
        <source>Fix all certain problems</source>
        <translation>確実に直せる問題をすべて修正</translation>
    </message>
    <message>
        <source>&amp;Export Release…</source>
        <translation>リリースをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Open Song</source>
        <translation>曲を開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Check Again</source>
        <translation>再チェック(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>絞り込み(&amp;F)</translation>
    </message>
    <message>
        <source>Edit &amp;Tags</source>
        <translation>タグを編集(&amp;T)</translation>
    </message>
    <message>
        <source>Pac&amp;k</source>
        <translation>パック(&amp;K)</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>リリース</translation>
    </message>
    <message>
        <source>Selected Songs from ITG to Null</source>
        <translation>選択した曲をITGからNullへ</translation>
    </message>
    <message>
        <source>Selected Songs from Null to ITG</source>
        <translation>選択した曲をNullからITGへ</translation>
    </message>
    <message>
        <source>Whole Pack from ITG to Null</source>
        <translation>パック全体をITGからNullへ</translation>
    </message>
    <message>
        <source>Whole Pack from Null to ITG</source>
        <translation>パック全体をNullからITGへ</translation>
    </message>
    <message>
        <source>This is the song as it is saved. Its pack’s tab has edits to it that are not.</source>
        <translation>これは保存されている状態の曲です。パックのタブに、この曲への未保存の編集があります。</translation>
    </message>
    <message>
        <source>Select a song that has music to hear its preview.</source>
        <translation>試聴するには、音源のある曲を選択してください。</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>並べ替え(&amp;S)</translation>
    </message>
</context>
<context>
    <name>footwork::PadView</name>
    <message>
        <source>L</source>
        <comment>left foot</comment>
        <translation>左</translation>
    </message>
    <message>
        <source>R</source>
        <comment>right foot</comment>
        <translation>右</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>パッド</translation>
    </message>
    <message>
        <source>Choose a dance single or double chart to see the feet.</source>
        <translation>足運びを見るには、danceのシングルまたはダブルの譜面を選んでください。</translation>
    </message>
</context>
<context>
    <name>footwork::PanelButtons</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題（%1）</translation>
    </message>
</context>
<context>
    <name>footwork::PlayOverlay</name>
    <message>
        <source>%1 ms early</source>
        <translation>%1 ms早い</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>%1 ms遅い</translation>
    </message>
    <message>
        <source>Playtest · Esc stops</source>
        <translation>テストプレイ · Escで停止</translation>
    </message>
    <message>
        <source>%1 % · Combo %2 · Esc stops</source>
        <translation>%1 % · コンボ %2 · Escで停止</translation>
    </message>
    <message>
        <source>● Recording at snap %1 · Esc stops</source>
        <translation>● %1で記録中 · Escで停止</translation>
    </message>
</context>
<context>
    <name>footwork::PlayPanel</name>
    <message>
        <source>Whose timing windows and score the next playtest uses</source>
        <translation>次のテストプレイで、どのゲームの判定幅とスコアを使うか</translation>
    </message>
    <message>
        <source>No step was hit.</source>
        <translation>ヒットしたステップはありません。</translation>
    </message>
    <message>
        <source>Mean %1 ms early, spread %2 ms</source>
        <translation>平均%1 ms早め、ばらつき%2 ms</translation>
    </message>
    <message>
        <source>Mean %1 ms late, spread %2 ms</source>
        <translation>平均%1 ms遅め、ばらつき%2 ms</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Keys and Pad</source>
        <translation>キーとパッド</translation>
    </message>
    <message>
        <source>Playtest from the cursor or in the marked region, by keyboard or dance pad. The score and the timing of each step show here.</source>
        <translation>カーソル位置から、または指定した区間を、キーボードやダンスパッドでテストプレイできます。スコアと各ステップのタイミングがここに表示されます。</translation>
    </message>
    <message>
        <source>The spread is the standard deviation. If the mean is the same in songs that are in sync, add it to the latency in the Playback menu.</source>
        <translation>ばらつきは標準偏差です。同期が合っている曲でも平均が同じ値になる場合は、その値を再生メニューの遅延に加えてください。</translation>
    </message>
    <message>
        <source>Choose a chart to set what steps on its panels.</source>
        <translation>各パネルを踏むキーやボタンを設定するには、譜面を選んでください。</translation>
    </message>
    <message>
        <source>Reset for %1</source>
        <translation>%1の設定をリセット</translation>
    </message>
</context>
<context>
    <name>footwork::PlaySession</name>
    <message>
        <source>The marked region has no notes to play.</source>
        <translation>指定した区間にプレイするノーツがありません。</translation>
    </message>
    <message>
        <source>There are no notes to play from here on.</source>
        <translation>ここから先にプレイするノーツがありません。</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>%1を記録</translation>
    </message>
</context>
<context>
    <name>footwork::PreviewView</name>
    <message>
        <source>There is no preview, but you can still edit.</source>
        <translation>プレビューは表示できませんが、編集はできます。</translation>
    </message>
</context>
<context>
    <name>footwork::Safekeeping</name>
    <message>
        <source>No backup of %1 was kept. %2</source>
        <translation>%1のバックアップは作成されませんでした。%2</translation>
    </message>
    <message>
        <source>Your unsaved changes could not be brought back, and remain in %1. %2</source>
        <translation>未保存の変更を復元できませんでした。変更内容は%1に残っています。%2</translation>
    </message>
    <message>
        <source>Unsaved changes to another document are waiting.</source>
        <translation>別のドキュメントに未保存の変更が残っています。</translation>
    </message>
    <message>
        <source>Bring Them Back</source>
        <translation>復元する</translation>
    </message>
    <message>
        <source>Another Footwork window has unsaved changes to this file.</source>
        <translation>別のFootworkウィンドウに、このファイルの未保存の変更があります。</translation>
    </message>
</context>
<context>
    <name>footwork::ShiftNotice</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>%1後ろ</translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>The notes on beat %1 are now %2. The rest keep their times.</source>
        <translation>%1拍目のノーツが%2にずれました。ほかのノーツのタイミングは変わりません。</translation>
    </message>
    <message>
        <source>The notes from beat %1 to %2 are now up to %3. The rest keep their times.</source>
        <translation>%1～%2拍目のノーツが最大%3にずれました。ほかのノーツのタイミングは変わりません。</translation>
    </message>
    <message>
        <source>The notes moved against the music: the last is %1.</source>
        <translation>ノーツが音楽とずれました。最後のノーツは%1にずれています。</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>補正</translation>
    </message>
    <message>
        <source>The notes after beat %1 are now %2.</source>
        <translation>%1拍目より後のノーツが%2にずれました。</translation>
    </message>
    <message>
        <source>The notes after beat %1 drift: the last is now %2.</source>
        <translation>%1拍目より後のノーツが徐々にずれ、最後のノーツは%2にずれています。</translation>
    </message>
    <message>
        <source>End It After a Measure and Compensate</source>
        <translation>1小節で終了して補正</translation>
    </message>
</context>
<context>
    <name>footwork::ShortcutSheet</name>
    <message>
        <source>No command with a key matches.</source>
        <translation>キーが割り当てられたコマンドに、一致するものはありません。</translation>
    </message>
    <message>
        <source>Shortcut Sheet</source>
        <translation>ショートカット一覧</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>コマンドまたはキーで検索</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Panels and tools</source>
        <translation>パネルとツール</translation>
    </message>
</context>
<context>
    <name>footwork::SideCharts</name>
    <message>
        <source>Other charts</source>
        <translation>ほかの譜面</translation>
    </message>
    <message>
        <source>Click a chart to edit it. Right-click to choose which are shown.</source>
        <translation>譜面をクリックすると編集できます。右クリックで表示する譜面を選べます。</translation>
    </message>
</context>
<context>
    <name>footwork::SongBackgrounds</name>
    <message>
        <source>A random background</source>
        <translation>ランダムな背景</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>見つかりません：%1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>破損：%1</translation>
    </message>
    <message>
        <source>The game picks from the player’s own movies or animations.</source>
        <translation>プレイヤーが持っている動画やアニメーションから、ゲームが選びます。</translation>
    </message>
    <message>
        <source>Keeps the song’s background from returning after the last note.</source>
        <translation>最後のノーツの後に曲の背景へ戻らないようにします。</translation>
    </message>
    <message>
        <source>The song has no background, so the game shows its theme’s.</source>
        <translation>曲に背景がないため、ゲームはテーマの背景を表示します。</translation>
    </message>
    <message>
        <source>Not found. Tried, in order:</source>
        <translation>見つかりません。探した場所（検索順）：</translation>
    </message>
    <message>
        <source>Found in the song’s folder: %1</source>
        <translation>曲のフォルダーで見つかりました：%1</translation>
    </message>
    <message>
        <source>Found in the game’s folder: %1</source>
        <translation>ゲームのフォルダーで見つかりました：%1</translation>
    </message>
    <message>
        <source>The game hides this foreground at once. It shows one only while its tweens last.</source>
        <translation>ゲームはこの前景をすぐに消します。前景はトゥイーンが続く間だけ表示されます。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
</context>
<context>
    <name>footwork::SoundLoader</name>
    <message>
        <source>Decoding failed: %1.</source>
        <translation>デコードに失敗しました：%1。</translation>
    </message>
</context>
<context>
    <name>footwork::StartPage</name>
    <message>
        <source>StepMania charts and themes, and N demos, shown as the games play them.</source>
        <translation>StepManiaの譜面とテーマ、Nのデモを、ゲームでの動きそのままに表示します。</translation>
    </message>
    <message>
        <source>Files that you open are listed here. You can also drop one on this window.</source>
        <translation>開いたファイルがここに表示されます。このウィンドウにファイルをドロップすることもできます。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
</context>
<context>
    <name>footwork::StatsPanel</name>
    <message>
        <source>Choose a chart to see its statistics.</source>
        <translation>統計を見るには譜面を選んでください。</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>足運び</translation>
    </message>
    <message>
        <source>GrooveStats</source>
        <translation>GrooveStats</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>ハッシュ</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>ストリーム</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>簡略</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>breakdown</comment>
        <translation>詳細</translation>
    </message>
</context>
<context>
    <name>footwork::SyncCheck</name>
    <message>
        <source>%1 ms before the sound</source>
        <translation>音より%1 ms前</translation>
    </message>
    <message>
        <source>%1 ms after the sound</source>
        <translation>音より%1 ms後</translation>
    </message>
    <message>
        <source>Measuring the sync…</source>
        <translation>同期を測定中…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>測定中…</translation>
    </message>
    <message>
        <source>The steps match no attacks within %1 ms. The tempo may be wrong, or the music too soft to tell.</source>
        <translation>ステップから%1 ms以内に音の立ち上がりがありません。テンポが違うか、音が穏やかすぎて判別できない可能性があります。</translation>
    </message>
    <message>
        <source>The steps drift. Try Detect or Follow Changes.</source>
        <translation>ステップが徐々にずれています。「検出」または「変化に追従」を試してください。</translation>
    </message>
    <message>
        <source>From %1: %2.</source>
        <translation>%1から：%2。</translation>
    </message>
    <message>
        <source>The steps are %1.</source>
        <translation>ステップは%1にあります。</translation>
    </message>
    <message>
        <source>That is good %1.</source>
        <translation>%1として適切です。</translation>
    </message>
    <message>
        <source>That looks like %1.</source>
        <translation>%1のようです。</translation>
    </message>
    <message>
        <source>That is off for %1.</source>
        <translation>%1としてはずれています。</translation>
    </message>
    <message>
        <source>Correct the offset by %1 ms</source>
        <translation>オフセットを%1 ms修正</translation>
    </message>
    <message>
        <source>on the sound</source>
        <translation>音と同じ位置</translation>
    </message>
</context>
<context>
    <name>footwork::SyncPanel</name>
    <message>
        <source>tapped</source>
        <translation>タップ入力</translation>
    </message>
    <message>
        <source>%1%, a guess</source>
        <translation>%1%（推測）</translation>
    </message>
    <message>
        <source>%1% sure</source>
        <translation>信頼度%1%</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手動調整</translation>
    </message>
    <message>
        <source>Shift or Alt with the wheel nudges the offset, and over the BPM lane the tempo.</source>
        <translation>ShiftまたはAltを押しながらホイールを回すとオフセットを、BPMレーン上ではテンポを微調整できます。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Beat 0</source>
        <translation>0拍目</translation>
    </message>
    <message>
        <source>Find the tempo</source>
        <translation>テンポの検出</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Follow Changes</source>
        <translation>変化に追従</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>Only from the selection on</source>
        <translation>選択範囲以降のみ</translation>
    </message>
    <message>
        <source>Apply (Enter)</source>
        <translation>適用 (Enter)</translation>
    </message>
    <message>
        <source>Discard (Esc)</source>
        <translation>破棄 (Esc)</translation>
    </message>
    <message>
        <source>Tempos</source>
        <translation>テンポ候補</translation>
    </message>
    <message>
        <source>Null sync</source>
        <translation>Null同期</translation>
    </message>
    <message>
        <source>ITG sync (9 ms early)</source>
        <translation>ITG同期（9 ms早め）</translation>
    </message>
    <message>
        <source>Now in</source>
        <translation>現在の方式</translation>
    </message>
    <message>
        <source>What the song is synced for. Choosing changes nothing in it, but moves the waveform and the music to match.</source>
        <translation>曲がどの方式で同期されているかです。選んでも曲は変更されず、波形と音源の位置だけが方式に合わせて動きます。</translation>
    </message>
    <message>
        <source>As the pack’s Pack.ini says.</source>
        <translation>パックのPack.iniの指定どおりです。</translation>
    </message>
    <message>
        <source>But the pack’s Pack.ini says %1.</source>
        <translation>ただし、パックのPack.iniでは%1になっています。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>Correct the Offset</source>
        <translation>オフセットを修正</translation>
    </message>
    <message>
        <source>Drag a beat line onto a sound, or point and press %1. Click in the ruler to pin a beat.</source>
        <translation>拍のラインを音の位置までドラッグするか、ポインターを合わせて%1を押します。ルーラーをクリックすると拍をピン留めできます。</translation>
    </message>
</context>
<context>
    <name>footwork::TagForm</name>
    <message>
        <source>Choose a chart in the Charts panel to see its properties.</source>
        <translation>プロパティを見るには、譜面一覧パネルで譜面を選んでください。</translation>
    </message>
    <message>
        <source>Other tags</source>
        <translation>その他のタグ</translation>
    </message>
    <message>
        <source>needs an .ssc</source>
        <translation>.sscが必要</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>Remove the tag</source>
        <translation>タグを削除</translation>
    </message>
    <message>
        <source>Remove #%1</source>
        <translation>#%1を削除</translation>
    </message>
    <message>
        <source>Set a tag</source>
        <translation>タグを設定</translation>
    </message>
    <message>
        <source>NAME:value</source>
        <translation>タグ名:値</translation>
    </message>
    <message>
        <source>Any tag, such as BPMS:0=150,64=75. Those that the game does not know are kept in the file.</source>
        <translation>BPMS:0=150,64=75 のように、任意のタグを設定できます。ゲームが認識しないタグもファイルに残ります。</translation>
    </message>
    <message>
        <source>Set #%1</source>
        <translation>#%1を設定</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
</context>
<context>
    <name>footwork::TempoFinder</name>
    <message>
        <source>Listening to the music…</source>
        <translation>音源を解析中…</translation>
    </message>
    <message>
        <source>Keep tapping on the beat.</source>
        <translation>拍に合わせてタップを続けてください。</translation>
    </message>
    <message numerus="yes">
        <source>%n taps. Click the tempo to try it.</source>
        <translation>
            <numerusform>%n回タップしました。テンポをクリックすると試せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Low confidence: this is only a guess. Select a part with drums, tap, or follow a tempo that changes.</source>
        <translation>信頼度が低く、推測にすぎません。ドラムのある部分を選択するか、タップ入力やテンポの変化への追従を試してください。</translation>
    </message>
    <message>
        <source>Offset and BPM now stand for beat %1.</source>
        <translation>オフセットとBPMは現在、%1拍目の値を示しています。</translation>
    </message>
    <message>
        <source>BPM changes: %1.</source>
        <translation>BPM変化の数：%1。</translation>
    </message>
    <message>
        <source>Detection needs the song’s music.</source>
        <translation>検出には曲の音源が必要です。</translation>
    </message>
    <message>
        <source>Searches the selection, from beat %1 to %2.</source>
        <translation>選択範囲（%1～%2拍目）を解析します。</translation>
    </message>
    <message>
        <source>Searches the whole song, or a region.</source>
        <translation>曲全体、または区間を解析します。</translation>
    </message>
    <message>
        <source>Click a tempo to try it.</source>
        <translation>テンポをクリックすると試せます。</translation>
    </message>
    <message>
        <source>Finding the tempo…</source>
        <translation>テンポを検出中…</translation>
    </message>
    <message>
        <source>No steady tempo was found with confidence, so the song is not synced yet.</source>
        <translation>信頼できる一定のテンポが見つからなかったため、曲はまだ同期されていません。</translation>
    </message>
    <message>
        <source>Follow Tempo Changes</source>
        <translation>テンポの変化に追従</translation>
    </message>
    <message>
        <source>The music is at %1. Your edits so far have been left as they are.</source>
        <translation>音源のテンポは%1です。これまでの編集内容はそのままにしてあります。</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>The tempo seems to change (%1), so one BPM will not stay in sync.</source>
        <translation>テンポが変化しているようです（%1）。BPMが1つでは同期を保てません。</translation>
    </message>
    <message>
        <source>On trial, in green. %1 plays it with the metronome.</source>
        <translation>試用中のテンポを緑で表示しています。%1でメトロノームと一緒に再生します。</translation>
    </message>
    <message>
        <source>Synced to %1. Check it with the metronome (%2).</source>
        <translation>%1に同期しました。メトロノーム（%2）で確認してください。</translation>
    </message>
</context>
<context>
    <name>footwork::Text</name>
    <message>
        <source>The game cannot read a file in %1. Convert it to UTF-8 first.</source>
        <translation>ゲームは%1のファイルを読み込めません。先にUTF-8に変換してください。</translation>
    </message>
    <message>
        <source>The game would not read %1 as shown, so nothing was written.</source>
        <translation>ゲームが%1を表示どおりに読み込めないため、何も書き込みませんでした。</translation>
    </message>
    <message>
        <source>A demo may have at most %L1 frames.</source>
        <translation>デモは最大%L1フレームです。</translation>
    </message>
    <message>
        <source>A level needs its ninja. Move it instead.</source>
        <translation>ステージには忍者が必要です。代わりに移動してください。</translation>
    </message>
    <message>
        <source>There is no level to name. Add one first.</source>
        <translation>名前を付けるステージがありません。先に追加してください。</translation>
    </message>
    <message>
        <source>The libTAS movie is damaged or too large, or has no “inputs” in it.</source>
        <translation>libTASムービーが壊れているか、大きすぎるか、「inputs」を含んでいません。</translation>
    </message>
    <message>
        <source>No keyboard could play the jump bits of frame %1, so libTAS cannot either.</source>
        <translation>フレーム%1のジャンプのビットはキーボードでは入力できないため、libTASでも再現できません。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません：%1。</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>ファイルが上限の%1 MBを超えています。</translation>
    </message>
    <message>
        <source>A group&apos;s header must start with [ and end with ], so the metrics below belong to the group before.</source>
        <translation>グループの見出しは [ で始まり ] で終わる必要があるため、以下のメトリックは前のグループに属します。</translation>
    </message>
    <message>
        <source>Remove the spaces</source>
        <translation>空白を削除</translation>
    </message>
    <message>
        <source>Split the line</source>
        <translation>行を分割</translation>
    </message>
    <message>
        <source>OpenITG would run what follows the @ as Lua. Type that in the text.</source>
        <translation>OpenITGは@の後をLuaとして実行します。テキストで入力してください。</translation>
    </message>
    <message>
        <source>%1 has no ChoicesType.</source>
        <translation>%1にはChoicesTypeがありません。</translation>
    </message>
    <message>
        <source>A choice needs a name, with no comma in it.</source>
        <translation>選択肢には、カンマを含まない名前が必要です。</translation>
    </message>
    <message>
        <source>the script raised an error</source>
        <translation>スクリプトでエラーが発生しました</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 には%2～%3の整数を指定します。</translation>
    </message>
    <message>
        <source>The sound is longer than the limit of %1 hours.</source>
        <translation>音声の長さが上限の%1時間を超えています。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>同時踏み</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Lifts</source>
        <translation>リフト</translation>
    </message>
    <message>
        <source>Fakes</source>
        <translation>フェイク</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>捻り</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>捻り</translation>
    </message>
    <message>
        <source>A foot passes to the far side of the other.</source>
        <translation>片足がもう一方の足の向こう側に回り込みます。</translation>
    </message>
    <message>
        <source>Footswitch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Footswitches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>One arrow twice, with one foot and then the other.</source>
        <translation>同じ矢印を、足を替えて2回踏みます。</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>縦連</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>縦連</translation>
    </message>
    <message>
        <source>One arrow twice, with the same foot.</source>
        <translation>同じ矢印を、同じ足で2回踏みます。</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>ブラケット</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>ブラケット</translation>
    </message>
    <message>
        <source>One foot on two panels at once.</source>
        <translation>片足で2枚のパネルを同時に踏みます。</translation>
    </message>
    <message>
        <source>Double-step</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Double-steps</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>One foot takes two different arrows running, while the other is free.</source>
        <translation>もう一方の足が空いているのに、片足で別々の矢印を続けて踏みます。</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>キャンドル</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>キャンドル</translation>
    </message>
    <message>
        <source>A foot goes from up to down or back, while the other takes a step.</source>
        <translation>もう一方の足が1歩踏む間に、片足が上から下、または下から上へ移ります。</translation>
    </message>
    <message>
        <source>%1 “%2” was not found. Tried: %3.</source>
        <translation>%1「%2」が見つかりません。探した場所：%3。</translation>
    </message>
    <message>
        <source>The game’s RandomMovies and BGAnimations were not searched, as its folder is unknown.</source>
        <translation>ゲームのフォルダーが不明なため、RandomMoviesとBGAnimationsは検索していません。</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>「%1」を使用</translation>
    </message>
    <message>
        <source>#%1 says “%2”, but the file is “%3”. Programs that mind letter case miss it.</source>
        <translation>#%1の指定は「%2」ですが、ファイル名は「%3」です。大文字と小文字を区別するプログラムでは見つかりません。</translation>
    </message>
    <message>
        <source>#%1 names “%2”, which is not in the song’s folder.</source>
        <translation>#%1で指定された「%2」が曲のフォルダーにありません。</translation>
    </message>
    <message>
        <source>The game takes “%1” in its place.</source>
        <translation>ゲームは代わりに「%1」を使います。</translation>
    </message>
    <message>
        <source>The song names no music, and its folder has none.</source>
        <translation>音源が指定されておらず、曲のフォルダーにもありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be played. %2</source>
        <translation>「%1」を再生できません。%2</translation>
    </message>
    <message>
        <source>StepMania 5.1 plays only Ogg Vorbis, MP3 and WAV. A release can convert “%1”.</source>
        <translation>StepMania 5.1で再生できるのはOgg Vorbis、MP3、WAVだけです。「%1」はリリース時に変換できます。</translation>
    </message>
    <message>
        <source>%1 goes on for %2 s after its music ends at %3 s. Notes past the end: %4.</source>
        <translation>%1は、音源が%3秒で終わった後も%2秒続きます。終了後のノーツ数：%4。</translation>
    </message>
    <message>
        <source>The preview runs past the music’s end at %1 s, so the game chooses another.</source>
        <translation>試聴範囲が音源の終わり（%1秒）を超えるため、ゲームは別の範囲を選びます。</translation>
    </message>
    <message>
        <source>The song has no charts.</source>
        <translation>この曲には譜面がありません。</translation>
    </message>
    <message>
        <source>There is already a %1 %2 chart. The game keeps one, and lists the others as Edit.</source>
        <translation>%1 %2の譜面はすでにあります。ゲームは1つだけを残し、ほかはEditとして表示します。</translation>
    </message>
    <message>
        <source>#%1 starts at beat %2, but the game applies that entry from the start. Add one at beat 0.</source>
        <translation>#%1は%2拍目から始まりますが、ゲームはその項目を曲の先頭から適用します。0拍目に項目を追加してください。</translation>
    </message>
    <message>
        <source>This entry of #%1 lies inside a longer one, so the game judges beats %2 to %3 after all.</source>
        <translation>#%1のこの項目はより長い項目の中にあるため、ゲームでは%2～%3拍目が判定されてしまいます。</translation>
    </message>
    <message>
        <source>The game rounds up the end of this span, and does not judge a note on beat %1.</source>
        <translation>ゲームはこの区間の終わりを切り上げるため、%1拍目のノーツを判定しません。</translation>
    </message>
    <message>
        <source>This delay comes before beat 0, and makes the whole chart %1 s later.</source>
        <translation>このディレイは0拍目より前にあり、譜面全体を%1秒遅らせます。</translation>
    </message>
    <message>
        <source>A negative combo value can take the game’s counter below 0, where it wraps round.</source>
        <translation>コンボの値が負だと、ゲームのカウンターが0を下回り、巨大な値に回り込むことがあります。</translation>
    </message>
    <message>
        <source>A negative starting tempo skips nothing: the game starts with the next BPM.</source>
        <translation>開始テンポが負でも何もスキップされず、ゲームは次のBPMで始まります。</translation>
    </message>
    <message>
        <source>The skip that starts at beat %1 never ends, so nothing after it is judged.</source>
        <translation>%1拍目から始まるスキップが終わらないため、それ以降は何も判定されません。</translation>
    </message>
    <message>
        <source>The stops on beat %1 do not add up: the game keeps only the last, of %2 s.</source>
        <translation>%1拍目の停止は合算されません。ゲームは最後の停止（%2秒）だけを使います。</translation>
    </message>
    <message>
        <source>The ArrowVortex text on the clipboard is cut short or damaged. Copy it again.</source>
        <translation>クリップボードのArrowVortexテキストが途中で切れているか、壊れています。コピーし直してください。</translation>
    </message>
    <message>
        <source>It cannot end before it starts.</source>
        <translation>終了を開始より前にはできません。</translation>
    </message>
    <message>
        <source>The game cannot read a colon or an equals sign in an attack’s modifiers.</source>
        <translation>アタックのオプションにコロンや等号があると、ゲームは読み込めません。</translation>
    </message>
    <message>
        <source>The game cannot read an equals sign or a line break in a spellcard’s name.</source>
        <translation>スペルカード名に等号や改行があると、ゲームは読み込めません。</translation>
    </message>
    <message>
        <source>tap</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>リフト</translation>
    </message>
    <message>
        <source>fake</source>
        <translation>フェイク</translation>
    </message>
    <message>
        <source>keysound</source>
        <translation>キー音</translation>
    </message>
    <message>
        <source>%1-beat %2</source>
        <translation>%1拍の%2</translation>
    </message>
    <message>
        <source>%1 with sound %2</source>
        <translation>%1（キー音%2）</translation>
    </message>
    <message>
        <source>player 2’s %1</source>
        <translation>2Pの%1</translation>
    </message>
    <message>
        <source>beat %1, column %2</source>
        <translation>%1拍目・%2列目</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1から%2へ</translation>
    </message>
    <message>
        <source>%1 to %2 at %3</source>
        <translation>%3の%1を%2に</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>#%1 set to “%2”</source>
        <translation>#%1を「%2」に設定</translation>
    </message>
    <message>
        <source>#%1 removed: “%2”</source>
        <translation>#%1を削除：「%2」</translation>
    </message>
    <message>
        <source>#%1 changed from “%2” to “%3”</source>
        <translation>#%1を「%2」から「%3」に変更</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>The notes differ; this type’s cannot be compared</source>
        <translation>ノーツが異なります（このタイプのノーツは比較できません）</translation>
    </message>
    <message>
        <source>%1 at beat %2</source>
        <translation>%1（%2拍目）</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3</source>
        <translation>%1を%2から%3に変更</translation>
    </message>
    <message>
        <source>%1 added: %2</source>
        <translation>%1を追加：%2</translation>
    </message>
    <message>
        <source>%1 removed: %2</source>
        <translation>%1を削除：%2</translation>
    </message>
    <message>
        <source>%1 ms later</source>
        <translation>%1 ms後ろ</translation>
    </message>
    <message>
        <source>%1 ms earlier</source>
        <translation>%1 ms前</translation>
    </message>
    <message>
        <source>Offset changed from %1 to %2</source>
        <translation>オフセットを%1から%2に変更</translation>
    </message>
    <message>
        <source>A warp lies between this beat and a pin. Pin a beat on this side of the warp first.</source>
        <translation>この拍とピンの間にワープがあります。先にワープよりこちら側の拍をピン留めしてください。</translation>
    </message>
    <message>
        <source>A beat cannot move up to a pinned beat, or past it.</source>
        <translation>拍は、ピン留めされた拍の位置やその先へは動かせません。</translation>
    </message>
    <message>
        <source>Beats before beat 0 cannot be moved. Move beat 0.</source>
        <translation>0拍目より前の拍は動かせません。0拍目を動かしてください。</translation>
    </message>
    <message>
        <source>Beat 0 is always pinned.</source>
        <translation>0拍目は常にピン留めされています。</translation>
    </message>
    <message>
        <source>Choose a chart to put the notes in.</source>
        <translation>ノーツを配置する譜面を選んでください。</translation>
    </message>
    <message>
        <source>A note cannot come before beat 0.</source>
        <translation>0拍目より前にノーツは置けません。</translation>
    </message>
    <message>
        <source>A note cannot come after beat %1.</source>
        <translation>%1拍目より後にノーツは置けません。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>A name with a comma or an equals sign works only for a file in the song’s folder.</source>
        <translation>カンマや等号を含む名前は、曲のフォルダー内のファイルにしか使えません。</translation>
    </message>
    <message>
        <source>The game cannot read a comma or an equals sign here.</source>
        <translation>ここにカンマや等号があると、ゲームは読み込めません。</translation>
    </message>
    <message>
        <source>The game cannot read a line break here.</source>
        <translation>ここに改行があると、ゲームは読み込めません。</translation>
    </message>
    <message>
        <source>A label needs a name.</source>
        <translation>ラベルには名前が必要です。</translation>
    </message>
    <message>
        <source>It cannot come before beat 0.</source>
        <translation>0拍目より前には置けません。</translation>
    </message>
    <message>
        <source>The game takes from 0 to 48 ticks a beat.</source>
        <translation>ゲームで使えるティック数は1拍あたり0～48です。</translation>
    </message>
    <message>
        <source>The game ignores a negative starting tempo. Use a negative stop.</source>
        <translation>ゲームは負の開始テンポを無視します。負の停止を使ってください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A chart can have timing of its own only in a current .ssc.</source>
        <translation>譜面に個別のタイミングを持たせられるのは、現行の.sscだけです。</translation>
    </message>
    <message>
        <source>An .sm cannot hold %1 segments.</source>
        <translation>.smには%1セグメントを保存できません。</translation>
    </message>
    <message>
        <source>This .ssc is of an old version, in which a warp means something else.</source>
        <translation>この.sscは古いバージョンのもので、ワープの意味が異なります。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write #RRGGBBAA, or r^g^b^a from 0 to 1.</source>
        <translation>「%1」は色ではありません。#RRGGBBAA、または0～1の値で r^g^b^a と書いてください。</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1は整数にしてください。</translation>
    </message>
    <message>
        <source>%1: “%2” is not a value such as “%3”.</source>
        <translation>%1：「%2」は「%3」のような形式の値ではありません。</translation>
    </message>
    <message>
        <source>%1 must be a number, which “%2” is not.</source>
        <translation>%1は数値にしてください。「%2」は数値ではありません。</translation>
    </message>
    <message>
        <source>%1 must be below a billion.</source>
        <translation>%1は10億未満にしてください。</translation>
    </message>
    <message>
        <source>#%1 belongs to the song, not to a chart.</source>
        <translation>#%1は譜面ではなく曲のタグです。</translation>
    </message>
    <message>
        <source>#BPMS needs an entry at beat 0, such as 0=120.</source>
        <translation>#BPMS には、0=120のような0拍目の項目が必要です。</translation>
    </message>
    <message>
        <source>The game knows no steps type “%1”.</source>
        <translation>ゲームに「%1」という譜面タイプはありません。</translation>
    </message>
    <message>
        <source>%1 has only %2 columns. Clear the others first.</source>
        <translation>%1は%2列しかありません。先にほかの列を空にしてください。</translation>
    </message>
    <message>
        <source>#DISPLAYBPM is one number, two with a colon between them, or *.</source>
        <translation>#DISPLAYBPM には、数値1つ、コロンで区切った数値2つ、または * を指定します。</translation>
    </message>
    <message>
        <source>The meter must be a whole number from 1.</source>
        <translation>レベルは1以上の整数にしてください。</translation>
    </message>
    <message>
        <source>The difficulty must be one of %1.</source>
        <translation>難易度は%1のいずれかにしてください。</translation>
    </message>
    <message>
        <source>#%1 belongs to a chart, not to the song.</source>
        <translation>#%1は曲ではなく譜面のタグです。</translation>
    </message>
    <message>
        <source>A chart in an .sm has no #%1.</source>
        <translation>.smの譜面に#%1はありません。</translation>
    </message>
    <message>
        <source>The game ignores #%1 in an .sm.</source>
        <translation>ゲームは.smの#%1を無視します。</translation>
    </message>
    <message>
        <source>“%1” is not a tag’s name: use letters, digits, _ and -.</source>
        <translation>「%1」はタグ名に使えません。英字、数字、_、-を使ってください。</translation>
    </message>
    <message>
        <source>#%1 holds a chart, and cannot be set as text.</source>
        <translation>#%1は譜面を格納するタグのため、テキストとしては設定できません。</translation>
    </message>
    <message>
        <source>#%1 cannot be removed.</source>
        <translation>#%1は削除できません。</translation>
    </message>
    <message>
        <source>These warps cannot be written that way without moving notes.</source>
        <translation>これらのワープは、ノーツを動かさずにその形式で書くことはできません。</translation>
    </message>
    <message>
        <source>A #%1 that the game ignored is left out.</source>
        <translation>ゲームが無視していた#%1は省かれます。</translation>
    </message>
    <message>
        <source>the note at beat %1 of %2 would move by %3 ms</source>
        <translation>%2の%1拍目のノーツが%3 msずれます</translation>
    </message>
    <message>
        <source>An .sm cannot hold this timing: %1. Keep the song as an .ssc.</source>
        <translation>このタイミングは.smに保存できません：%1。曲は.sscのままにしてください。</translation>
    </message>
    <message>
        <source>%1 segments that differ between charts are lost.</source>
        <translation>譜面ごとに異なる%1セグメントは失われます。</translation>
    </message>
    <message>
        <source>%1 segments are lost.</source>
        <translation>%1セグメントは失われます。</translation>
    </message>
    <message>
        <source>Background changes move in time, since they now follow the charts’ timing.</source>
        <translation>背景切り替えは譜面のタイミングに従うようになるため、時間がずれます。</translation>
    </message>
    <message>
        <source>In %1, notes between beats %2 and %3 change between judged and not judged (%4 in all).</source>
        <translation>%1では、%2～%3拍目のノーツの判定の有無が変わります（計%4個）。</translation>
    </message>
    <message>
        <source>The charts’ own #%1 is lost.</source>
        <translation>譜面個別の#%1は失われます。</translation>
    </message>
    <message>
        <source>The timing of %1 is lost.</source>
        <translation>%1のタイミングは失われます。</translation>
    </message>
    <message>
        <source>A Hard chart described as “%1” becomes Challenge.</source>
        <translation>説明が「%1」のHard譜面はChallengeになります。</translation>
    </message>
    <message>
        <source>It has the wrong number of values.</source>
        <translation>値の個数が正しくありません。</translation>
    </message>
    <message>
        <source>Its value must be above 0, and its position not negative.</source>
        <translation>値は0より大きく、位置は0以上である必要があります。</translation>
    </message>
    <message>
        <source>The game skips an entry of #%1. %2</source>
        <translation>ゲームは#%1の項目を1つ読み飛ばします。%2</translation>
    </message>
    <message>
        <source>This is not a simfile: it has no tags such as #TITLE.</source>
        <translation>譜面ファイルではありません。#TITLE などのタグがありません。</translation>
    </message>
    <message>
        <source>The file is in %1, in which the game finds no tags.</source>
        <translation>ファイルの文字コードが%1のため、ゲームはタグを見つけられません。</translation>
    </message>
    <message>
        <source>The file is not UTF-8. Its text is read as %1.</source>
        <translation>ファイルがUTF-8ではありません。テキストは%1として読み込まれます。</translation>
    </message>
    <message>
        <source>Notes were put on the nearest 1/48 beat. The farthest moved %1 ms, at beat %2.</source>
        <translation>ノーツを最も近い1/48拍に合わせました。最大のずれは%2拍目の%1 msです。</translation>
    </message>
    <message>
        <source>Notes left out because they share a row and column, or lie past the last beat: %L1.</source>
        <translation>同じ行と列で重なるか、最後の拍を超えるために省かれたノーツ数：%L1。</translation>
    </message>
    <message>
        <source>This is not a .ksf chart: it has no #STEP.</source>
        <translation>.ksfの譜面ではありません。#STEP がありません。</translation>
    </message>
    <message>
        <source>There is no #BPM above 0, so the chart starts at 60 BPM.</source>
        <translation>0より大きい #BPM がないため、譜面は60 BPMで始まります。</translation>
    </message>
    <message>
        <source>This command is left out: it is unknown, or its value is not allowed.</source>
        <translation>このコマンドは不明か、値が不正なため省かれます。</translation>
    </message>
    <message>
        <source>Kick It Up jumps by %1 ms at this tempo change. As in StepMania, the chart does not.</source>
        <translation>Kick It Upでは、このテンポ変化で%1 ms飛びます。この譜面では、StepManiaと同様に飛びません。</translation>
    </message>
    <message>
        <source>This character is no note, and is left out.</source>
        <translation>この文字はノーツではないため省かれます。</translation>
    </message>
    <message>
        <source>This line cannot be read, and is left out.</source>
        <translation>この行は読み込めないため省かれます。</translation>
    </message>
    <message>
        <source>None of its timing points sets a tempo.</source>
        <translation>テンポを設定するタイミングポイントがありません。</translation>
    </message>
    <message>
        <source>Hit sounds and keysounds are left out.</source>
        <translation>ヒットサウンドとキー音は省かれます。</translation>
    </message>
    <message>
        <source>No type has %1 columns, so this is %2, with the rest empty.</source>
        <translation>%1列のタイプがないため%2とし、残りの列は空にします。</translation>
    </message>
    <message>
        <source>The storyboard and its sounds are left out.</source>
        <translation>ストーリーボードとそのサウンドは省かれます。</translation>
    </message>
    <message>
        <source>This is not an osu! beatmap: it has no [General] section.</source>
        <translation>osu!のビートマップではありません。[General]セクションがありません。</translation>
    </message>
    <message>
        <source>This beatmap is for another mode of osu!. Only osu!mania (Mode: 3) has columns.</source>
        <translation>osu!の別モード用のビートマップです。列があるのはosu!mania（Mode: 3）だけです。</translation>
    </message>
    <message>
        <source>Mines are left out.</source>
        <translation>地雷は省かれます。</translation>
    </message>
    <message>
        <source>Notes that are not judged, such as fakes and those in warps, are left out.</source>
        <translation>フェイクやワープ内のノーツなど、判定されないノーツは省かれます。</translation>
    </message>
    <message>
        <source>Of a column’s notes that are due in the same millisecond, only the first is kept.</source>
        <translation>同じ列で同じミリ秒に来るノーツは、最初の1つだけが残ります。</translation>
    </message>
    <message>
        <source>Rolls become holds.</source>
        <translation>ロールはホールドになります。</translation>
    </message>
    <message>
        <source>Lifts become taps.</source>
        <translation>リフトはタップになります。</translation>
    </message>
    <message>
        <source>Stops and delays keep their time, and scroll at 0.01x.</source>
        <translation>停止とディレイは時間を保ち、0.01倍でスクロールします。</translation>
    </message>
    <message>
        <source>Warps keep their time, but the notes no longer jump.</source>
        <translation>ワープのタイミングは保たれますが、ノーツは瞬間移動しなくなります。</translation>
    </message>
    <message>
        <source>Scroll ratios are held between 0.01 and 10.</source>
        <translation>スクロール倍率は0.01～10に制限されます。</translation>
    </message>
    <message>
        <source>#%1 is left out.</source>
        <translation>#%1は省かれます。</translation>
    </message>
    <message>
        <source>Both players’ notes become one player’s.</source>
        <translation>両プレイヤーのノーツが1人分にまとめられます。</translation>
    </message>
    <message>
        <source>osu! counts whole milliseconds. The farthest that a note moved is %1 ms.</source>
        <translation>osu!の時間は1ミリ秒単位です。ノーツのずれは最大%1 msです。</translation>
    </message>
    <message>
        <source>This chart is left out: the game does not know its type.</source>
        <translation>ゲームが対応していないタイプのため、この譜面は省かれます。</translation>
    </message>
    <message>
        <source>This chart has no #NOTES, so the game drops it.</source>
        <translation>この譜面には #NOTES がないため、ゲームは読み捨てます。</translation>
    </message>
    <message>
        <source>The game drops this chart: it has %1 of the six fields that it needs.</source>
        <translation>必要な6つのフィールドのうち%1つしかないため、ゲームはこの譜面を読み捨てます。</translation>
    </message>
    <message>
        <source>The game drops these notes: in an .ssc a chart starts with #NOTEDATA.</source>
        <translation>ゲームはこれらのノーツを読み捨てます。.sscの譜面は #NOTEDATA で始まります。</translation>
    </message>
    <message>
        <source>in an .sm a later list replaces it</source>
        <translation>.smでは後のリストに置き換えられます</translation>
    </message>
    <message>
        <source>a chart has no timing of its own before #VERSION 0.7</source>
        <translation>#VERSION 0.7より前では、譜面は個別のタイミングを持てません</translation>
    </message>
    <message>
        <source>it belongs to the song, not to a chart</source>
        <translation>譜面ではなく曲のタグです</translation>
    </message>
    <message>
        <source>only an .ssc can have it</source>
        <translation>.sscでしか使えません</translation>
    </message>
    <message>
        <source>an .ssc calls it #STOPS</source>
        <translation>.sscでは #STOPS と書きます</translation>
    </message>
    <message>
        <source>The game ignores this #%1: %2.</source>
        <translation>ゲームはこの#%1を無視します：%2。</translation>
    </message>
    <message>
        <source>The chart is too long to read past here.</source>
        <translation>譜面が長すぎるため、これより先は読み込めません。</translation>
    </message>
    <message>
        <source>More in this chart: %L1.</source>
        <translation>この譜面にはほかに%L1件あります。</translation>
    </message>
    <message>
        <source>The game ignores the rest of this line: the chart has %1 columns.</source>
        <translation>譜面は%1列のため、ゲームはこの行の残りを無視します。</translation>
    </message>
    <message>
        <source>The game does not know “%1” as a note, and leaves its column empty.</source>
        <translation>ゲームは「%1」をノーツとして認識せず、その列を空にします。</translation>
    </message>
    <message>
        <source>The game ignores this tail: no hold is open in its column.</source>
        <translation>この列には継続中のホールドがないため、ゲームはこの終点を無視します。</translation>
    </message>
    <message>
        <source>The game deletes this hold: it has no tail before its column’s next note.</source>
        <translation>同じ列の次のノーツまでに終点がないため、ゲームはこのホールドを削除します。</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>項目を削除</translation>
    </message>
    <message>
        <source>The game skips “%1” in #%2. %3</source>
        <translation>ゲームは#%2の「%1」を読み飛ばします。%3</translation>
    </message>
    <message>
        <source>This entry lacks a number. ITGmania reads 0, and StepMania 5.1 cannot load the song.</source>
        <translation>この項目には数値が足りません。ITGmaniaは0として読み、StepMania 5.1は曲を読み込めません。</translation>
    </message>
    <message>
        <source>The game ends an entry of #%1 at this comma, and skips the digits after it.</source>
        <translation>ゲームはこのカンマで#%1の項目を区切り、後ろの数字を読み飛ばします。</translation>
    </message>
    <message>
        <source>Use a decimal point</source>
        <translation>小数点に置き換え</translation>
    </message>
    <message>
        <source>The game replaces this entry with a later one on the same beat.</source>
        <translation>ゲームはこの項目を、同じ拍にある後の項目で置き換えます。</translation>
    </message>
    <message>
        <source>Sort the list</source>
        <translation>リストを並べ替え</translation>
    </message>
    <message>
        <source>It needs a beat and a file.</source>
        <translation>拍とファイルが必要です。</translation>
    </message>
    <message>
        <source>#%1 is out of order here, which makes the game lose entries.</source>
        <translation>ここで#%1の順序が乱れているため、ゲームでは項目が失われます。</translation>
    </message>
    <message>
        <source>Footwork reads simfiles whose names end in .sm, .ssc, .dwi, .sma, .ksf or .osu.</source>
        <translation>Footworkで読み込める譜面ファイルの拡張子は、.sm、.ssc、.dwi、.sma、.ksf、.osuです。</translation>
    </message>
    <message>
        <source>The name must end in .%1.</source>
        <translation>名前の末尾は.%1にしてください。</translation>
    </message>
    <message>
        <source>The game loads %1 from this folder, and not this file.</source>
        <translation>ゲームはこのファイルではなく、同じフォルダーの%1を読み込みます。</translation>
    </message>
    <message>
        <source>Copy the song’s timing</source>
        <translation>曲のタイミングをコピー</translation>
    </message>
    <message>
        <source>The game ignores this #OFFSET: a chart with no segments of its own uses the song’s.</source>
        <translation>ゲームはこの #OFFSET を無視します。個別のセグメントがない譜面には曲の値が使われます。</translation>
    </message>
    <message>
        <source>This chart has segments of its own but no BPM, so the game plays it at 60 BPM.</source>
        <translation>この譜面には個別のセグメントがありますがBPMがないため、ゲームでは60 BPMになります。</translation>
    </message>
    <message>
        <source>The game cannot play a chart of type “%1”. It stays in the file as it is.</source>
        <translation>タイプ「%1」の譜面はゲームでプレイできません。ファイルにはそのまま残ります。</translation>
    </message>
    <message>
        <source>The game does not know the difficulty “%1”, and lists the chart as %2.</source>
        <translation>ゲームは難易度「%1」を認識せず、この譜面を%2として表示します。</translation>
    </message>
    <message>
        <source>the song’s tags</source>
        <translation>曲のタグ</translation>
    </message>
    <message>
        <source>the song’s timing or backgrounds</source>
        <translation>曲のタイミングまたは背景</translation>
    </message>
    <message>
        <source>the list of charts</source>
        <translation>譜面の一覧</translation>
    </message>
    <message>
        <source>Keep it as text</source>
        <translation>テキストとして残す</translation>
    </message>
    <message>
        <source>The game takes “//” for a comment, and cuts #%1 short here.</source>
        <translation>ゲームは「//」をコメントとみなし、#%1をここで打ち切ります。</translation>
    </message>
    <message>
        <source>The game takes “#” for a new tag, and cuts #%1 short here.</source>
        <translation>ゲームは「#」を新しいタグとみなし、#%1をここで打ち切ります。</translation>
    </message>
    <message>
        <source>#%1 has no closing semicolon.</source>
        <translation>#%1の末尾にセミコロンがありません。</translation>
    </message>
    <message>
        <source>Add the semicolon</source>
        <translation>セミコロンを追加</translation>
    </message>
    <message>
        <source>The game takes half of “%1” for a backslash, and misreads #%2. Convert the file to UTF-8.</source>
        <translation>ゲームは「%1」の片方のバイトをバックスラッシュとみなし、#%2を読み違えます。ファイルをUTF-8に変換してください。</translation>
    </message>
    <message>
        <source>#%1 holds no number. ITGmania reads 0, and StepMania 5.1 cannot load the song.</source>
        <translation>#%1に数値がありません。ITGmaniaは0として読み、StepMania 5.1は曲を読み込めません。</translation>
    </message>
    <message>
        <source>Remove the tag</source>
        <translation>タグを削除</translation>
    </message>
    <message>
        <source>The game stops at the comma, and reads #%1 as %2.</source>
        <translation>ゲームはカンマの手前までを読み、#%1を%2とみなします。</translation>
    </message>
    <message>
        <source>Use %1 seconds</source>
        <translation>%1秒にする</translation>
    </message>
    <message>
        <source>The game cuts #%1 short at this colon.</source>
        <translation>ゲームはこのコロンで#%1を打ち切ります。</translation>
    </message>
    <message>
        <source>The game drops the backslashes from this path.</source>
        <translation>ゲームはこのパスからバックスラッシュを取り除きます。</translation>
    </message>
    <message>
        <source>Use forward slashes</source>
        <translation>スラッシュに置き換え</translation>
    </message>
    <message>
        <source>The game ignores “#%1”: its name has spaces.</source>
        <translation>名前に空白があるため、ゲームは「#%1」を無視します。</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so the game garbles its text. It is shown as %1.</source>
        <translation>ファイルがUTF-8ではないため、ゲームでは文字化けします。ここでは%1として表示しています。</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>UTF-8に変換</translation>
    </message>
    <message>
        <source>The game loses the rest of the chart at this colon.</source>
        <translation>ゲームでは、このコロン以降の譜面が失われます。</translation>
    </message>
    <message>
        <source>The game ignores the text after the notes.</source>
        <translation>ゲームはノーツの後のテキストを無視します。</translation>
    </message>
    <message>
        <source>The lines end in a lone carriage return, which the game does not take for a line’s end.</source>
        <translation>改行コードがCRのみのため、ゲームは改行として認識しません。</translation>
    </message>
    <message>
        <source>Use ordinary line ends</source>
        <translation>通常の改行コードに変換</translation>
    </message>
    <message>
        <source>The song has no BPM, so the game plays it at 60 BPM.</source>
        <translation>曲にBPMがないため、ゲームでは60 BPMになります。</translation>
    </message>
    <message>
        <source>There is no BPM at beat 0, so the game drops the first and starts with the second.</source>
        <translation>0拍目にBPMがないため、ゲームは最初のBPMを捨てて2番目のBPMで始めます。</translation>
    </message>
    <message>
        <source>The notes around beat %1 leave no room for a pattern.</source>
        <translation>%1拍目付近のノーツが妨げになり、パターンを作れません。</translation>
    </message>
    <message>
        <source>A stream can have at most %L1 notes.</source>
        <translation>ストリームのノーツは最大%L1個です。</translation>
    </message>
    <message>
        <source>There are no steps here to make a pattern of.</source>
        <translation>ここにはパターンの元になるステップがありません。</translation>
    </message>
    <message>
        <source>This chart has no steps to thin.</source>
        <translation>この譜面には間引くステップがありません。</translation>
    </message>
    <message>
        <source>times</source>
        <translation>倍</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ノーツ</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始値</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了値</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>始めを緩やかに</translation>
    </message>
    <message>
        <source>Slow end</source>
        <translation>終わりを緩やかに</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらか</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>バウンド</translation>
    </message>
    <message>
        <source>Then go back</source>
        <translation>終了後に戻す</translation>
    </message>
    <message>
        <source>Stutter</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Rushes to each line and waits there for the music.</source>
        <translation>各ラインまで一気に進み、そこで音楽が追いつくのを待ちます。</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>Stop and Catch Up</source>
        <translation>停止して追いつく</translation>
    </message>
    <message>
        <source>Stops at the start, then raises the tempo until the end. The notes between come later.</source>
        <translation>最初に停止し、その後は終わりまでテンポを上げます。間のノーツは遅れて来ます。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>BPM Ramp</source>
        <translation>BPM漸変</translation>
    </message>
    <message>
        <source>Multiplies the tempo along a curve. Stops keep the notes on its lines in time; scaling keeps only those after it.</source>
        <translation>カーブに沿ってテンポに倍率を掛けます。「停止」はライン上のノーツのタイミングを保ち、「伸縮」は区間より後のノーツだけを保ちます。</translation>
    </message>
    <message>
        <source>Keep time by</source>
        <translation>補正方法</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>伸縮</translation>
    </message>
    <message>
        <source>Speed Ramp</source>
        <translation>スピード漸変</translation>
    </message>
    <message>
        <source>Stretches the whole field along a curve. No note moves in time.</source>
        <translation>カーブに沿ってフィールド全体を伸縮します。ノーツのタイミングは変わりません。</translation>
    </message>
    <message>
        <source>Scroll Ramp</source>
        <translation>スクロール漸変</translation>
    </message>
    <message>
        <source>Spaces these beats along a curve. No note moves in time.</source>
        <translation>カーブに沿ってこの区間の拍の間隔を変えます。ノーツのタイミングは変わりません。</translation>
    </message>
    <message>
        <source>Repeat a Cell</source>
        <translation>区間の繰り返し</translation>
    </message>
    <message>
        <source>Copies the timing segments of these beats over those that follow.</source>
        <translation>この区間のタイミングセグメントを、後続の拍に上書きコピーします。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>With the notes</source>
        <translation>ノーツも含める</translation>
    </message>
    <message>
        <source>Keep time</source>
        <translation>タイミングを保つ</translation>
    </message>
    <message>
        <source>Changing Notes</source>
        <translation>ノーツの変化</translation>
    </message>
    <message>
        <source>Shows a copy of the selected notes, then warps to the real ones just before they are due.</source>
        <translation>選択したノーツのコピーを見せておき、踏む直前に本物へワープします。</translation>
    </message>
    <message>
        <source>They seem</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Taps</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>They are</source>
        <translation>正体</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>元のまま</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>beats early</source>
        <translation>拍前</translation>
    </message>
    <message>
        <source>Region to Stop</source>
        <translation>区間を停止に</translation>
    </message>
    <message>
        <source>Takes out these beats, and stops for as long as they took.</source>
        <translation>この区間の拍を取り除き、同じ時間だけ停止します。</translation>
    </message>
    <message>
        <source>Region to Delay</source>
        <translation>区間をディレイに</translation>
    </message>
    <message>
        <source>Takes out these beats, and waits as long before the next.</source>
        <translation>この区間の拍を取り除き、次の拍の前で同じ時間だけ待ちます。</translation>
    </message>
    <message>
        <source>Region to Warp</source>
        <translation>区間をワープに</translation>
    </message>
    <message>
        <source>Stops for as long as these beats took, then skips them. Their notes are not judged.</source>
        <translation>この区間と同じ時間だけ停止してから、区間をスキップします。区間内のノーツは判定されません。</translation>
    </message>
    <message>
        <source>Region to Fake</source>
        <translation>区間をフェイクに</translation>
    </message>
    <message>
        <source>Shows the notes of these beats without judging them.</source>
        <translation>この区間のノーツを、判定せずに表示します。</translation>
    </message>
    <message>
        <source>Select the notes that are to change.</source>
        <translation>変化させるノーツを選択してください。</translation>
    </message>
    <message>
        <source>The change would fall in a warp or a fake span. Choose another lead.</source>
        <translation>変化する位置がワープまたはフェイクの区間に入ります。何拍前にするかを変えてください。</translation>
    </message>
    <message>
        <source>These beats take %1 s, and can pay only for a shorter stop.</source>
        <translation>この区間は%1秒のため、それより短い停止しか補正できません。</translation>
    </message>
    <message>
        <source>Stops can pay only for a faster tempo. Use ratios from 1, or scale the ramp.</source>
        <translation>停止で補正できるのは速いテンポだけです。倍率を1以上にするか、「伸縮」を選んでください。</translation>
    </message>
    <message>
        <source>%1 has notes inside these beats, which would be lost.</source>
        <translation>%1のこの区間にはノーツがあり、失われてしまいます。</translation>
    </message>
    <message>
        <source>There is no room between these notes.</source>
        <translation>これらのノーツの間に空きがありません。</translation>
    </message>
    <message>
        <source>The copies would go past beat %1.</source>
        <translation>コピーが%1拍目を超えてしまいます。</translation>
    </message>
    <message>
        <source>These beats have no timing segments to repeat.</source>
        <translation>この区間には繰り返すタイミングセグメントがありません。</translation>
    </message>
    <message>
        <source>The notes from beat %1 on could not be kept at their times. Take more beats, or smaller values.</source>
        <translation>%1拍目以降のノーツのタイミングを保てませんでした。区間を広げるか、値を小さくしてください。</translation>
    </message>
    <message>
        <source>A negative BPM or stop is in the way. In an .ssc it would be a warp.</source>
        <translation>負のBPMまたは停止が妨げになっています。.sscではワープに当たるものです。</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>保存をキャンセルしました。</translation>
    </message>
    <message>
        <source>The file has changed on disk since it was edited here, so a save leaves it as it is.</source>
        <translation>ここで編集した後にディスク上のファイルが変更されたため、保存してもこのファイルは書き換えません。</translation>
    </message>
    <message>
        <source>Open the song and save it as an .ssc first.</source>
        <translation>先に曲を開いて.sscとして保存してください。</translation>
    </message>
    <message>
        <source>It cannot be read as a song.</source>
        <translation>曲として読み込めません。</translation>
    </message>
    <message>
        <source>The game reads only a section that is spelled exactly [Group].</source>
        <translation>ゲームは、正確に[Group]と書かれたセクションしか読み込みません。</translation>
    </message>
    <message>
        <source>Correct the spelling</source>
        <translation>つづりを修正</translation>
    </message>
    <message>
        <source>The game ignores “%1”: it is spelled %2.</source>
        <translation>ゲームは「%1」を無視します。正しいつづりは%2です。</translation>
    </message>
    <message>
        <source>The game ignores the sync “%1”: it must be NULL or ITG, in capitals.</source>
        <translation>ゲームは同期の値「%1」を無視します。大文字でNULLまたはITGと書いてください。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Without one the game shows the folder’s name.</source>
        <translation>未設定の場合、ゲームはフォルダー名を表示します。</translation>
    </message>
    <message>
        <source>Latin title</source>
        <translation>英字タイトル</translation>
    </message>
    <message>
        <source>In Latin letters, for players who choose them.</source>
        <translation>ローマ字表示を選んだプレイヤー向けの表記です。</translation>
    </message>
    <message>
        <source>Sort title</source>
        <translation>ソート名</translation>
    </message>
    <message>
        <source>Sorts the pack in place of the folder’s name.</source>
        <translation>フォルダー名の代わりに、パックの並べ替えに使われます。</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>シリーズ</translation>
    </message>
    <message>
        <source>The same for packs that belong together.</source>
        <translation>同じシリーズのパックには同じ名前を付けます。</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>When the pack was released.</source>
        <translation>パックを公開した年です。</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>バナー</translation>
    </message>
    <message>
        <source>A picture in the pack’s folder. Without one the game takes the first.</source>
        <translation>パックのフォルダー内の画像です。未設定の場合、ゲームは最初の画像を使います。</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>同期</translation>
    </message>
    <message>
        <source>NULL if the steps lie on the sound, ITG if 9 ms before it. Changing this moves no song.</source>
        <translation>ステップが音と一致していればNULL、音より9 ms早ければITGです。変更しても曲はずれません。</translation>
    </message>
    <message>
        <source>The sync must be NULL or ITG.</source>
        <translation>同期はNULLまたはITGにしてください。</translation>
    </message>
    <message>
        <source>The year must be a whole number, such as 2005.</source>
        <translation>年は2005のような整数にしてください。</translation>
    </message>
    <message>
        <source>A value in Pack.ini cannot hold a line break or end in a backslash.</source>
        <translation>Pack.iniの値には、改行や末尾のバックスラッシュを使えません。</translation>
    </message>
    <message>
        <source>The file is in %1, and the game reads only UTF-8.</source>
        <translation>ファイルの文字コードは%1ですが、ゲームはUTF-8しか読み込めません。</translation>
    </message>
    <message>
        <source>The game ignores a Pack.ini that has no Version.</source>
        <translation>ゲームはVersionのないPack.iniを無視します。</translation>
    </message>
    <message>
        <source>Add Version=1</source>
        <translation>Version=1を追加</translation>
    </message>
    <message>
        <source>The game finds no keys: each needs a line of its own, after the line [Group].</source>
        <translation>ゲームがキーを見つけられません。キーは[Group]の行の後に、1行に1つずつ書いてください。</translation>
    </message>
    <message>
        <source>The game needs each song in a folder of its own. Songs directly in the pack’s: %1.</source>
        <translation>ゲームでは曲ごとに専用のフォルダーが必要です。パックのフォルダー直下にある曲：%1。</translation>
    </message>
    <message>
        <source>Banner names “%1”, which is not in the pack’s folder.</source>
        <translation>Bannerで指定された「%1」がパックのフォルダーにありません。</translation>
    </message>
    <message>
        <source>The folder has no songs that can be read.</source>
        <translation>フォルダーに読み込める曲がありません。</translation>
    </message>
    <message>
        <source>The song is left out.</source>
        <translation>この曲は除外されます。</translation>
    </message>
    <message>
        <source>“%1” is outside the pack, and so not in the zip.</source>
        <translation>「%1」はパックの外にあるため、zipには入りません。</translation>
    </message>
    <message>
        <source>The sound goes in as it is.</source>
        <translation>音声はそのまま収録されます。</translation>
    </message>
    <message>
        <source>The song goes in as it is.</source>
        <translation>曲はそのまま収録されます。</translation>
    </message>
    <message>
        <source>In the .sm copy: %1</source>
        <translation>.sm版：%1</translation>
    </message>
    <message>
        <source>There is no .sm copy.</source>
        <translation>.sm版は作成されません。</translation>
    </message>
    <message>
        <source>The file is left out: %1.</source>
        <translation>このファイルは除外されます：%1。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>そのフォルダーは存在しません。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>そのファイルまたはフォルダーは存在しません。</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>フォルダーを読み込めません。</translation>
    </message>
    <message>
        <source>The file cannot be read to its end.</source>
        <translation>ファイルを最後まで読み込めません。</translation>
    </message>
    <message>
        <source>The zip cannot be written: %1.</source>
        <translation>zipを書き込めません：%1。</translation>
    </message>
    <message>
        <source>Fantastic</source>
        <translation>Fantastic</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Excellent</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>Great</translation>
    </message>
    <message>
        <source>Decent</source>
        <translation>Decent</translation>
    </message>
    <message>
        <source>Way off</source>
        <translation>Way Off</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>ホールド成功</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>ホールド失敗</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Flawless</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfect</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Good</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>Bad</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>A picture, movie or animation folder in the song’s folder.</source>
        <translation>曲のフォルダー内の画像、動画、またはアニメーションのフォルダーです。</translation>
    </message>
    <message>
        <source>Play rate</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>How fast a movie or animation runs.</source>
        <translation>動画やアニメーションを再生する速さです。</translation>
    </message>
    <message>
        <source>Crossfade</source>
        <translation>クロスフェード</translation>
    </message>
    <message>
        <source>Fades in, unless a transition is named.</source>
        <translation>トランジションの指定がなければ、フェードインします。</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>巻き戻し</translation>
    </message>
    <message>
        <source>Starts a movie from its beginning, unless an effect is named.</source>
        <translation>エフェクトの指定がなければ、動画を先頭から再生します。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Repeats a movie, unless an effect is named.</source>
        <translation>エフェクトの指定がなければ、動画を繰り返します。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>One of the game’s BackgroundEffects.</source>
        <translation>ゲームのBackgroundEffectsのいずれかです。</translation>
    </message>
    <message>
        <source>Second file</source>
        <translation>ファイル2</translation>
    </message>
    <message>
        <source>For the effects that mix two.</source>
        <translation>2つのファイルを合成するエフェクト用です。</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>トランジション</translation>
    </message>
    <message>
        <source>One of the game’s BackgroundTransitions.</source>
        <translation>ゲームのBackgroundTransitionsのいずれかです。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Tints the file: #RRGGBBAA, or r^g^b^a from 0 to 1.</source>
        <translation>ファイルに色を付けます。#RRGGBBAA、または0～1の値で r^g^b^a と指定します。</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>色2</translation>
    </message>
    <message>
        <source>Tints the second file.</source>
        <translation>ファイル2に色を付けます。</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Sets the tempo from here on.</source>
        <translation>ここからのテンポを設定します。</translation>
    </message>
    <message>
        <source>Beats a minute. In an .sm a negative tempo skips beats.</source>
        <translation>1分あたりの拍数です。.smでは負のテンポで拍をスキップします。</translation>
    </message>
    <message>
        <source>Pauses the chart after this row’s notes are hit.</source>
        <translation>この行のノーツを踏んだ後に譜面を止めます。</translation>
    </message>
    <message>
        <source>How long the chart stands still. In an .sm a negative stop skips beats.</source>
        <translation>譜面が止まる時間です。.smでは負の停止で拍をスキップします。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>ディレイ</translation>
    </message>
    <message>
        <source>Pauses the chart before this row’s notes are hit.</source>
        <translation>この行のノーツを踏む前に譜面を止めます。</translation>
    </message>
    <message>
        <source>How long the chart stands still.</source>
        <translation>譜面が止まる時間です。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>ワープ</translation>
    </message>
    <message>
        <source>Skips beats in no time. Their notes are not judged.</source>
        <translation>拍を一瞬でスキップします。その間のノーツは判定されません。</translation>
    </message>
    <message>
        <source>How far the chart jumps.</source>
        <translation>譜面が飛ぶ長さです。</translation>
    </message>
    <message>
        <source>Time signature</source>
        <translation>拍子</translation>
    </message>
    <message>
        <source>Sets where the bar lines fall. It does not change the timing.</source>
        <translation>小節線の位置を設定します。タイミングは変わりません。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>拍数</translation>
    </message>
    <message>
        <source>to a bar</source>
        <translation>/小節</translation>
    </message>
    <message>
        <source>The upper number, such as the 3 of 3/4.</source>
        <translation>拍子の分子です（3/4の3など）。</translation>
    </message>
    <message>
        <source>Note value</source>
        <translation>基準の音符</translation>
    </message>
    <message>
        <source>ths</source>
        <translation>分音符</translation>
    </message>
    <message>
        <source>The lower number: 4 counts beats, 8 half beats.</source>
        <translation>拍子の分母です。4なら1拍ずつ、8なら半拍ずつ数えます。</translation>
    </message>
    <message>
        <source>Tickcount</source>
        <translation>ティック数</translation>
    </message>
    <message>
        <source>Sets how often a hold adds to the combo in pump.</source>
        <translation>pumpでホールドがコンボを加算する頻度を設定します。</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>a beat</source>
        <translation>/拍</translation>
    </message>
    <message>
        <source>From 0, for none, to 48.</source>
        <translation>0（なし）～48です。</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>Sets what each step counts for in the combo.</source>
        <translation>1ステップを何コンボと数えるかを設定します。</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>What a hit adds to the combo.</source>
        <translation>ヒット1回でコンボに加算される数です。</translation>
    </message>
    <message>
        <source>What a miss adds to the miss combo.</source>
        <translation>ミス1回でミスコンボに加算される数です。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>Stretches the whole note field, at once or over a ramp.</source>
        <translation>ノーツのフィールド全体を、即座に、または徐々に伸縮します。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Multiplies the player’s speed.</source>
        <translation>プレイヤーのスピード設定に掛ける倍率です。</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>漸変の長さ</translation>
    </message>
    <message>
        <source>How long it takes to get there; 0 is at once.</source>
        <translation>その倍率になるまでの長さです。0なら即座に変わります。</translation>
    </message>
    <message>
        <source>Ramp in</source>
        <translation>漸変の単位</translation>
    </message>
    <message>
        <source>The unit of the ramp.</source>
        <translation>漸変の長さの単位です。</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>スクロール</translation>
    </message>
    <message>
        <source>Sets the spacing of the notes from here on, without changing when they are due.</source>
        <translation>踏むタイミングは変えずに、ここからのノーツの間隔を設定します。</translation>
    </message>
    <message>
        <source>0 stacks the notes, and a negative ratio runs backwards.</source>
        <translation>0ではノーツが重なり、負の倍率では逆走します。</translation>
    </message>
    <message>
        <source>Fake</source>
        <translation>フェイク</translation>
    </message>
    <message>
        <source>Shows the notes of a span without judging them.</source>
        <translation>区間内のノーツを、判定せずに表示します。</translation>
    </message>
    <message>
        <source>The row at the end is judged again.</source>
        <translation>終端の行からは再び判定されます。</translation>
    </message>
    <message>
        <source>Names a part of the song.</source>
        <translation>曲の一部分に名前を付けます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Any text without a comma or an equals sign.</source>
        <translation>カンマと等号を含まない任意のテキストです。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Changes the picture or movie behind the notes.</source>
        <translation>ノーツの後ろの画像や動画を切り替えます。</translation>
    </message>
    <message>
        <source>Background 2</source>
        <translation>背景2</translation>
    </message>
    <message>
        <source>Changes the layer drawn over the background.</source>
        <translation>背景の上に重ねるレイヤーを切り替えます。</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>前景</translation>
    </message>
    <message>
        <source>Starts an animation in front of the notes.</source>
        <translation>ノーツの手前でアニメーションを開始します。</translation>
    </message>
    <message>
        <source>StepMania 5 and ITGmania do not show .ini or .xml files.</source>
        <translation>StepMania 5とITGmaniaは、.iniや.xmlのファイルを表示しません。</translation>
    </message>
    <message>
        <source>The value must be a number other than 0.</source>
        <translation>値は0以外の数値にしてください。</translation>
    </message>
    <message>
        <source>Only an .sm can have a negative BPM or stop. Use a warp.</source>
        <translation>負のBPMや停止を使えるのは.smだけです。ワープを使ってください。</translation>
    </message>
    <message>
        <source>The value must be a number above 0.</source>
        <translation>値は0より大きい数値にしてください。</translation>
    </message>
    <message>
        <source>The length must be at least 1/48 beat.</source>
        <translation>長さは1/48拍以上にしてください。</translation>
    </message>
    <message>
        <source>Both numbers must be at least 1.</source>
        <translation>どちらの数値も1以上にしてください。</translation>
    </message>
    <message>
        <source>The ramp cannot be negative.</source>
        <translation>漸変の長さは負にできません。</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1st</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1nd</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1rd</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>サブタイトル</translation>
    </message>
    <message>
        <source>Shown under the title.</source>
        <translation>タイトルの下に表示されます。</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>アーティスト</translation>
    </message>
    <message>
        <source>Who made the music.</source>
        <translation>楽曲の制作者です。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音源</translation>
    </message>
    <message>
        <source>The audio file, from the song’s folder.</source>
        <translation>音声ファイルです（曲のフォルダーからのパス）。</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>ジャンル</translation>
    </message>
    <message>
        <source>Used for sorting songs.</source>
        <translation>曲の並べ替えに使われます。</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Who made the simfile.</source>
        <translation>譜面ファイルの制作者です。</translation>
    </message>
    <message>
        <source>The picture in the song list.</source>
        <translation>選曲画面に表示される画像です。</translation>
    </message>
    <message>
        <source>The picture behind the notes.</source>
        <translation>ノーツの後ろに表示される画像です。</translation>
    </message>
    <message>
        <source>Preview start</source>
        <translation>試聴の開始</translation>
    </message>
    <message>
        <source>Where the song list’s excerpt starts, in seconds.</source>
        <translation>選曲画面で試聴を始める位置（秒）です。</translation>
    </message>
    <message>
        <source>Preview length</source>
        <translation>試聴の長さ</translation>
    </message>
    <message>
        <source>In seconds; 12 when left empty.</source>
        <translation>秒単位です。空欄の場合は12になります。</translation>
    </message>
    <message>
        <source>Display BPM</source>
        <translation>表示BPM</translation>
    </message>
    <message>
        <source>150, a range such as 100:200, or * to hide it.</source>
        <translation>150のような数値、100:200のような範囲、または隠す場合は * を指定します。</translation>
    </message>
    <message>
        <source>Selectable</source>
        <translation>選曲可能</translation>
    </message>
    <message>
        <source>NO hides the song.</source>
        <translation>NOにすると曲が非表示になります。</translation>
    </message>
    <message>
        <source>Latin subtitle</source>
        <translation>英字サブタイトル</translation>
    </message>
    <message>
        <source>Latin artist</source>
        <translation>英字アーティスト</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Where the song comes from.</source>
        <translation>曲の出典です。</translation>
    </message>
    <message>
        <source>CD title</source>
        <translation>CDタイトル</translation>
    </message>
    <message>
        <source>The author’s small logo.</source>
        <translation>作者の小さなロゴです。</translation>
    </message>
    <message>
        <source>Jacket</source>
        <translation>ジャケット</translation>
    </message>
    <message>
        <source>A square cover picture.</source>
        <translation>正方形のカバー画像です。</translation>
    </message>
    <message>
        <source>CD image</source>
        <translation>CD画像</translation>
    </message>
    <message>
        <source>A picture of a disc.</source>
        <translation>ディスクの画像です。</translation>
    </message>
    <message>
        <source>Disc image</source>
        <translation>ディスク画像</translation>
    </message>
    <message>
        <source>A wide picture for pump themes.</source>
        <translation>pump用テーマで使う横長の画像です。</translation>
    </message>
    <message>
        <source>Preview sound</source>
        <translation>試聴音源</translation>
    </message>
    <message>
        <source>Played in the song list in place of the excerpt.</source>
        <translation>選曲画面で、曲の抜粋の代わりに再生されます。</translation>
    </message>
    <message>
        <source>Preview movie</source>
        <translation>プレビュー動画</translation>
    </message>
    <message>
        <source>Played in the song list by some themes.</source>
        <translation>一部のテーマの選曲画面で再生されます。</translation>
    </message>
    <message>
        <source>Lyrics</source>
        <translation>歌詞</translation>
    </message>
    <message>
        <source>An .lrc file.</source>
        <translation>.lrcファイルです。</translation>
    </message>
    <message>
        <source>Last second</source>
        <translation>終了時間</translation>
    </message>
    <message>
        <source>The song lasts at least until this second.</source>
        <translation>曲は少なくともこの秒数まで続きます。</translation>
    </message>
    <message>
        <source>Keysounds</source>
        <translation>キー音</translation>
    </message>
    <message>
        <source>Sound files between commas, numbered from 0.</source>
        <translation>カンマ区切りの音声ファイルです。0から順に番号が付きます。</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>楽器</translation>
    </message>
    <message>
        <source>Guitar=file,Rhythm=file,Bass=file</source>
        <translation>Guitar=ファイル,Rhythm=ファイル,Bass=ファイル</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>アタック</translation>
    </message>
    <message>
        <source>TIME=s:LEN=s:MODS=text, repeated.</source>
        <translation>TIME=秒:LEN=秒:MODS=テキスト の繰り返しです。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>The game and style.</source>
        <translation>ゲームの種類とスタイルです。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>The slot in the song list.</source>
        <translation>選曲画面での難易度の枠です。</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>The rating, from 1.</source>
        <translation>難しさを表す1以上の数値です。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>In an .sm it also serves as credit and name.</source>
        <translation>.smではクレジットと名前も兼ねます。</translation>
    </message>
    <message>
        <source>Tells edits apart.</source>
        <translation>Edit譜面の区別に使われます。</translation>
    </message>
    <message>
        <source>Who stepped this chart.</source>
        <translation>この譜面の制作者です。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Such as Pad or Keyboard.</source>
        <translation>PadやKeyboardなどです。</translation>
    </message>
    <message>
        <source>Replaces the song’s for this chart.</source>
        <translation>この譜面では、曲の設定の代わりに使われます。</translation>
    </message>
    <message>
        <source>Replace the song’s for this chart.</source>
        <translation>この譜面では、曲の設定の代わりに使われます。</translation>
    </message>
    <message>
        <source>Radar values</source>
        <translation>レーダー値</translation>
    </message>
    <message>
        <source>The game works these out again when it loads.</source>
        <translation>ゲームが読み込み時に計算し直します。</translation>
    </message>
    <message>
        <source>A demo that starts with “A” is in an older, compressed form, which Footwork does not read.</source>
        <translation>「A」で始まるデモは古い圧縮形式のため、Footworkでは読み込めません。</translation>
    </message>
    <message>
        <source>A demo starts with its number of frames and a colon, as in “14:0|18247202|0”.</source>
        <translation>デモは「14:0|18247202|0」のように、フレーム数とコロンで始まります。</translation>
    </message>
    <message>
        <source>%1 is not a digit. The game would read this whole number as 0.</source>
        <translation>%1は数字ではありません。ゲームはこの数値全体を0として読みます。</translation>
    </message>
    <message>
        <source>The game reads a number followed by white space as 0.</source>
        <translation>後ろに空白がある数値を、ゲームは0として読みます。</translation>
    </message>
    <message>
        <source>Remove the white space</source>
        <translation>空白を削除</translation>
    </message>
    <message>
        <source>A frame is written “LRJT”, with a dot for each key that is up, as in “.RJ.”.</source>
        <translation>フレームは「LRJT」の形式で、押していないキーは「.RJ.」のようにドットで書きます。</translation>
    </message>
    <message>
        <source>Turned, the selection would be taller than the level.</source>
        <translation>回転すると、選択範囲がステージの高さを超えてしまいます。</translation>
    </message>
    <message>
        <source>%1 is a number from %2 to %3.</source>
        <translation>%1は%2～%3の数値です。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Zap</source>
        <translation>電撃</translation>
    </message>
    <message>
        <source>Seeker</source>
        <translation>追尾</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>レーザー</translation>
    </message>
    <message>
        <source>Chaingun</source>
        <translation>チェーンガン</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>Follow walls clockwise</source>
        <translation>壁沿いに時計回り</translation>
    </message>
    <message>
        <source>Follow walls anticlockwise</source>
        <translation>壁沿いに反時計回り</translation>
    </message>
    <message>
        <source>Roam clockwise</source>
        <translation>時計回りに巡回</translation>
    </message>
    <message>
        <source>Roam anticlockwise</source>
        <translation>反時計回りに巡回</translation>
    </message>
    <message>
        <source>Alternate</source>
        <translation>交互</translation>
    </message>
    <message>
        <source>Quasi-random</source>
        <translation>疑似ランダム</translation>
    </message>
    <message>
        <source>Stand still</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>トラップ</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Switch x</source>
        <translation>スイッチx</translation>
    </message>
    <message>
        <source>Switch y</source>
        <translation>スイッチy</translation>
    </message>
    <message>
        <source>Zap drone</source>
        <translation>電撃ドローン</translation>
    </message>
    <message>
        <source>Seeker drone</source>
        <translation>追尾ドローン</translation>
    </message>
    <message>
        <source>Laser drone</source>
        <translation>レーザードローン</translation>
    </message>
    <message>
        <source>Chaingun drone</source>
        <translation>チェーンガンドローン</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>ドローン</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>ロックドア</translation>
    </message>
    <message>
        <source>Trap door</source>
        <translation>トラップドア</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>ゴールド</translation>
    </message>
    <message>
        <source>Bounce block</source>
        <translation>バウンドブロック</translation>
    </message>
    <message>
        <source>Launch pad</source>
        <translation>ジャンプ台</translation>
    </message>
    <message>
        <source>Gauss turret</source>
        <translation>ガウス砲台</translation>
    </message>
    <message>
        <source>Floor guard</source>
        <translation>フロアガード</translation>
    </message>
    <message>
        <source>Ninja</source>
        <translation>忍者</translation>
    </message>
    <message>
        <source>One-way platform</source>
        <translation>一方通行の足場</translation>
    </message>
    <message>
        <source>Thwump</source>
        <translation>スワンプ</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>Rocket launcher</source>
        <translation>ロケットランチャー</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>The game cannot read $, #, &amp;, +, % or a line end in a name.</source>
        <translation>名前に $、#、&amp;、+、% や改行があると、ゲームは読み込めません。</translation>
    </message>
    <message>
        <source>%1 is no tile. Tiles are the characters from “0” to “Q”.</source>
        <translation>%1はタイルではありません。タイルは「0」～「Q」の文字です。</translation>
    </message>
    <message>
        <source>A level has %1 tiles, and this one has %2.</source>
        <translation>ステージのタイルは%1個のはずですが、このステージは%2個です。</translation>
    </message>
    <message>
        <source>The level has no ninja. Add one, such as “5^396,300”.</source>
        <translation>ステージに忍者がいません。「5^396,300」のように追加してください。</translation>
    </message>
    <message>
        <source>N v1.4 has no object of this type, so it takes no part.</source>
        <translation>N v1.4にこの種類のオブジェクトはないため、動作しません。</translation>
    </message>
    <message>
        <source>This object is off the map or has an odd value, so the result may not match the game.</source>
        <translation>このオブジェクトはマップの外にあるか値が異常なため、結果がゲームと一致しないことがあります。</translation>
    </message>
    <message>
        <source>These mods or triggers change play in NReality. Footwork keeps them, and plays as v1.4 does.</source>
        <translation>これらのMODやトリガーはNRealityでの動作を変えます。Footworkはこれらを保持しますが、v1.4と同じ動作で再生します。</translation>
    </message>
    <message>
        <source>A level may have at most %L1 objects, and %L2 enemies, doors and bounce blocks.</source>
        <translation>ステージに置けるオブジェクトは最大%L1個、敵・ドア・バウンドブロックは合わせて最大%L2個です。</translation>
    </message>
    <message>
        <source>No line of this libTAS input presses Space, which starts the level.</source>
        <translation>このlibTAS入力には、ステージを開始するSpaceを押す行がありません。</translation>
    </message>
    <message>
        <source>The game stops reading at this “&amp;”, and will not list the levels after it.</source>
        <translation>ゲームはこの「&amp;」で読み込みをやめるため、以降のステージは一覧に表示されません。</translation>
    </message>
    <message>
        <source>A “$” starts a record, “$name#author#type#level#”, and this one has no level.</source>
        <translation>「$」はレコード「$name#author#type#level#」の始まりですが、このレコードにはステージがありません。</translation>
    </message>
    <message>
        <source>crushed</source>
        <translation>圧死</translation>
    </message>
    <message>
        <source>a hard landing</source>
        <translation>落下の衝撃</translation>
    </message>
    <message>
        <source>a mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>a thwump</source>
        <translation>スワンプ</translation>
    </message>
    <message>
        <source>a floor guard</source>
        <translation>フロアガード</translation>
    </message>
    <message>
        <source>a zap drone</source>
        <translation>電撃ドローン</translation>
    </message>
    <message>
        <source>a rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>a laser</source>
        <translation>レーザー</translation>
    </message>
    <message>
        <source>a chaingun</source>
        <translation>チェーンガン</translation>
    </message>
    <message>
        <source>a gauss turret</source>
        <translation>ガウス砲台</translation>
    </message>
    <message>
        <source>Finished on frame %1 (%2 s) with %3 gold, for a score of %4.</source>
        <translation>フレーム%1（%2秒）でクリア。ゴールド%3個、スコア%4。</translation>
    </message>
    <message>
        <source>Died on frame %1: %2.</source>
        <translation>フレーム%1で死亡：%2。</translation>
    </message>
    <message>
        <source>Unfinished at frame %1, with %2 gold.</source>
        <translation>フレーム%1の時点で未クリア。ゴールド%2個。</translation>
    </message>
    <message>
        <source>The run is over on frame %1. Start from an earlier frame.</source>
        <translation>プレイはフレーム%1で終わっています。もっと前のフレームから始めてください。</translation>
    </message>
    <message>
        <source>The level has no exit to find a route to.</source>
        <translation>ステージに、ルートの目的地となる出口がありません。</translation>
    </message>
    <message>
        <source>The clock has run out by then. Start from an earlier frame.</source>
        <translation>その時点ではすでに時間切れです。もっと前のフレームから始めてください。</translation>
    </message>
    <message>
        <source>The run relies on jumps that no keyboard could play, so it cannot be improved.</source>
        <translation>このプレイはキーボードでは入力できないジャンプを使っているため、改善できません。</translation>
    </message>
    <message>
        <source>Only a run that finishes can be improved. %1</source>
        <translation>改善できるのはクリアしたプレイだけです。%1</translation>
    </message>
    <message>
        <source>At most %1 frames can be improved at once. Choose a part of the run.</source>
        <translation>一度に改善できるのは最大%1フレームです。プレイの一部を選んでください。</translation>
    </message>
    <message>
        <source>Its encoding (%1) cannot be read.</source>
        <translation>このエンコード形式（%1）は読み込めません。</translation>
    </message>
    <message>
        <source>Cannot load &quot;%1&quot;: %2</source>
        <translation>「%1」を読み込めません：%2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>音声が含まれていません。</translation>
    </message>
    <message>
        <source>It is not a movie in a format that the game plays, or it is badly damaged.</source>
        <translation>ゲームで再生できる形式の動画ではないか、ひどく破損しています。</translation>
    </message>
    <message>
        <source>It is not Ogg Vorbis, MP3, WAV, FLAC or Opus audio, or it is badly damaged.</source>
        <translation>Ogg Vorbis、MP3、WAV、FLAC、Opusの音声ではないか、ひどく破損しています。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルは存在しません。</translation>
    </message>
    <message>
        <source>None of its frames can be decoded.</source>
        <translation>デコードできるフレームがありません。</translation>
    </message>
    <message>
        <source>Its frames cannot be converted.</source>
        <translation>フレームを変換できません。</translation>
    </message>
    <message>
        <source>Its frames are larger than 4096×2304.</source>
        <translation>フレームが4096×2304を超えています。</translation>
    </message>
    <message>
        <source>There is no decoder for its video.</source>
        <translation>この映像に対応するデコーダーがありません。</translation>
    </message>
    <message>
        <source>libav cannot encode this.</source>
        <translation>libavではエンコードできません。</translation>
    </message>
    <message>
        <source>Its %1 channels cannot be mixed to stereo.</source>
        <translation>%1チャンネルの音声をステレオにミックスできません。</translation>
    </message>
    <message>
        <source>More problems of this kind follow, and are not listed.</source>
        <translation>この後にも同種の問題がありますが、表示を省略しています。</translation>
    </message>
    <message>
        <source>“%1” is not a known text encoding.</source>
        <translation>「%1」は不明な文字コードです。</translation>
    </message>
    <message>
        <source>This file is in %1, which has no “%2”. Convert it to UTF-8 first.</source>
        <translation>このファイルの文字コード%1には「%2」がありません。先にUTF-8に変換してください。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>ファイルを書き込めません：%1。</translation>
    </message>
    <message>
        <source>No graphic has its name.</source>
        <translation>この名前の画像がありません。</translation>
    </message>
    <message>
        <source>It holds other actors, which show with the whole screen.</source>
        <translation>ほかのアクターを含んでおり、それらは画面全体を表示すると見えます。</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, GIF or BMP picture within the limits.</source>
        <translation>制限内のPNG、JPEG、GIF、BMP画像ではありません。</translation>
    </message>
    <message>
        <source>The theme has no font for it.</source>
        <translation>テーマに対応するフォントがありません。</translation>
    </message>
    <message>
        <source>Text in %1</source>
        <translation>テキスト（フォント：%1）</translation>
    </message>
    <message>
        <source>Text in the system&apos;s font. %1</source>
        <translation>システムフォントのテキストです。%1</translation>
    </message>
    <message>
        <source>Placeholder. %1</source>
        <translation>仮の表示です。%1</translation>
    </message>
    <message>
        <source>A font may have at most %1 glyphs.</source>
        <translation>フォントのグリフは最大%1個です。</translation>
    </message>
    <message>
        <source>The font “%1” has no picture of its glyphs.</source>
        <translation>フォント「%1」にグリフの画像がありません。</translation>
    </message>
    <message>
        <source>The sprite&apos;s texture “%1” is not in its folder.</source>
        <translation>スプライトのテクスチャ「%1」が同じフォルダーにありません。</translation>
    </message>
    <message>
        <source>More than one file has this name, such as “%1” and “%2”.</source>
        <translation>「%1」と「%2」など、この名前のファイルが複数あります。</translation>
    </message>
    <message>
        <source>The redirects from “%1” never reach a file.</source>
        <translation>「%1」からリダイレクトをたどってもファイルに到達しません。</translation>
    </message>
    <message>
        <source>“%1” redirects to “%2”, which no theme has.</source>
        <translation>「%1」のリダイレクト先「%2」は、どのテーマにもありません。</translation>
    </message>
    <message>
        <source>There is no “%1” in the theme or the song&apos;s folder.</source>
        <translation>テーマにも曲のフォルダーにも「%1」がありません。</translation>
    </message>
    <message>
        <source>The themes fall back in a circle: “%1” leads back to “%2”.</source>
        <translation>テーマのフォールバックが循環しています。「%1」から「%2」に戻ります。</translation>
    </message>
    <message>
        <source>There is no theme “%1” beside this one.</source>
        <translation>このテーマと同じ場所にテーマ「%1」がありません。</translation>
    </message>
    <message>
        <source>Without quotes this is a Lua variable, and names no group.</source>
        <translation>引用符がないとLuaの変数になり、グループ名になりません。</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>引用符を追加</translation>
    </message>
    <message>
        <source>“%1” leads back to this group, so the game gives up on any metric that neither has.</source>
        <translation>「%1」からこのグループに戻るため、どちらにもないメトリックをゲームは取得できません。</translation>
    </message>
    <message>
        <source>The spaces are part of the name, so this names no group.</source>
        <translation>空白も名前の一部になるため、どのグループにも一致しません。</translation>
    </message>
    <message>
        <source>Neither the theme nor its fallbacks have a group “%1”.</source>
        <translation>テーマにもフォールバックにもグループ「%1」がありません。</translation>
    </message>
    <message>
        <source>Lua: %1.</source>
        <translation>Lua：%1。</translation>
    </message>
    <message>
        <source>The spaces are part of the key, so the game does not find this metric.</source>
        <translation>空白もキーの一部になるため、ゲームはこのメトリックを見つけられません。</translation>
    </message>
    <message>
        <source>A later line sets this key again, to the same value.</source>
        <translation>後の行で、このキーに同じ値が再設定されています。</translation>
    </message>
    <message>
        <source>This value has no effect: line %1 sets “%2” again.</source>
        <translation>この値は効果がありません。%1行目で「%2」が再設定されています。</translation>
    </message>
    <message>
        <source>The comment above ends in a backslash, which makes this line part of it.</source>
        <translation>上のコメントがバックスラッシュで終わっているため、この行もコメントになります。</translation>
    </message>
    <message>
        <source>Remove the backslash</source>
        <translation>バックスラッシュを削除</translation>
    </message>
    <message>
        <source>The file&apos;s lines end in CR alone, so the game reads it as one line. Save it with LF or CRLF.</source>
        <translation>改行コードがCRのみのため、ゲームはファイル全体を1行として読みます。LFまたはCRLFで保存してください。</translation>
    </message>
    <message>
        <source>The lines of a value are joined, so this comment runs on over those below it.</source>
        <translation>値の各行は連結されるため、このコメントは下の行にまで及びます。</translation>
    </message>
    <message>
        <source>A comment after a value is part of the value. It does no harm here.</source>
        <translation>値の後のコメントは値の一部になります。ここでは問題ありません。</translation>
    </message>
    <message>
        <source>The game takes this comment for part of the value.</source>
        <translation>ゲームはこのコメントを値の一部とみなします。</translation>
    </message>
    <message>
        <source>Move the comment above</source>
        <translation>コメントを上の行へ移動</translation>
    </message>
    <message>
        <source>ChoicesType is 0 for styles, 1 for difficulties or 2 for modes.</source>
        <translation>ChoicesTypeは、0がスタイル、1が難易度、2がモードです。</translation>
    </message>
    <message>
        <source>The game never had ChoicesType 3, a list of games.</source>
        <translation>ChoicesType 3（ゲームの一覧）は、ゲームに実装されたことがありません。</translation>
    </message>
    <message>
        <source>This ChoicesType needs a list in Choices.</source>
        <translation>このChoicesTypeでは、Choicesにリストが必要です。</translation>
    </message>
    <message>
        <source>Spaces and comments are part of it.</source>
        <translation>空白やコメントもその一部になります。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>次のいずれかを使ってください：%1。</translation>
    </message>
    <message>
        <source>“%1” is no difficulty or play mode.</source>
        <translation>「%1」は難易度でもプレイモードでもありません。</translation>
    </message>
    <message>
        <source>“%1” must be a style, a play mode and a difficulty, such as versus-arcade-medium.</source>
        <translation>「%1」は、versus-arcade-mediumのようにスタイル、プレイモード、難易度で指定してください。</translation>
    </message>
    <message>
        <source>“%1” is no style.</source>
        <translation>「%1」はスタイルではありません。</translation>
    </message>
    <message>
        <source>“%1” is no play mode.</source>
        <translation>「%1」はプレイモードではありません。</translation>
    </message>
    <message>
        <source>“%1” is no difficulty.</source>
        <translation>「%1」は難易度ではありません。</translation>
    </message>
    <message>
        <source>[%1] lists the choice “%2”, but has no metric “Choice%2”.</source>
        <translation>[%1]に選択肢「%2」がありますが、メトリック「Choice%2」がありません。</translation>
    </message>
    <message>
        <source>A choice in %1 has no game command “%2”.</source>
        <translation>%1の選択肢に「%2」というゲームコマンドはありません。</translation>
    </message>
    <message>
        <source>“%2” is no %1.</source>
        <translation>「%2」は%1の値ではありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be written for %2.</source>
        <translation>「%1」は%2向けには記述できません。</translation>
    </message>
    <message>
        <source>It takes other values in %1.</source>
        <translation>%1では指定できる値が異なります。</translation>
    </message>
    <message>
        <source>It has too few values.</source>
        <translation>値が足りません。</translation>
    </message>
    <message>
        <source>“%1” is fixed at %2, its value on a screen of 640×480.</source>
        <translation>「%1」は、640×480の画面での値である%2に固定されます。</translation>
    </message>
    <message>
        <source>“%1” must give a colour in %2, as color(…) does.</source>
        <translation>%2では、「%1」はcolor(…)のように色を返す必要があります。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>true, false or a number</source>
        <translation>true、false、または数値</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0または1</translation>
    </message>
    <message>
        <source>red, green, blue and alpha, or #RRGGBB</source>
        <translation>赤・緑・青・アルファ、または #RRGGBB</translation>
    </message>
    <message>
        <source>a table of numbers</source>
        <translation>数値のテーブル</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1のいずれか</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>In “%1”, %2 must be %3.</source>
        <translation>「%1」の%2には、%3を指定してください。</translation>
    </message>
    <message>
        <source>%1 allows no space around the name “%2”.</source>
        <translation>%1では、名前「%2」の前後に空白を入れられません。</translation>
    </message>
    <message>
        <source>A plain actor in %1 has no command “%2”.</source>
        <translation>%1の通常のアクターにコマンド「%2」はありません。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>「%1」の間違いではありませんか？</translation>
    </message>
    <message>
        <source>An effect&apos;s times cannot be negative, or all be 0.</source>
        <translation>エフェクトの時間は、負にすることも、すべて0にすることもできません。</translation>
    </message>
    <message>
        <source>Chooses what the effect keeps time by. The preview counts beats at 120 a minute.</source>
        <translation>エフェクトの時間の基準を選びます。プレビューでは毎分120拍で数えます。</translation>
    </message>
    <message>
        <source>Switches the tint between the two effect colours.</source>
        <translation>色合いを2つのエフェクト色で交互に切り替えます。</translation>
    </message>
    <message>
        <source>Sways the tint between the two effect colours.</source>
        <translation>色合いを2つのエフェクト色の間でなめらかに往復させます。</translation>
    </message>
    <message>
        <source>Slides the tint from effect colour 2 to 1, repeatedly.</source>
        <translation>色合いをエフェクト色2から1へ繰り返し変化させます。</translation>
    </message>
    <message>
        <source>Switches the glow between the two effect colours.</source>
        <translation>グローを2つのエフェクト色で交互に切り替えます。</translation>
    </message>
    <message>
        <source>Sways the glow between the two effect colours.</source>
        <translation>グローを2つのエフェクト色の間でなめらかに往復させます。</translation>
    </message>
    <message>
        <source>Slides the glow from effect colour 2 to 1, repeatedly.</source>
        <translation>グローをエフェクト色2から1へ繰り返し変化させます。</translation>
    </message>
    <message>
        <source>Runs the tint through the hues.</source>
        <translation>色合いを虹色に変化させます。</translation>
    </message>
    <message>
        <source>Rocks by the magnitude, in degrees.</source>
        <translation>強さの分の角度（度）だけ揺れます。</translation>
    </message>
    <message>
        <source>Hops by the magnitude. Before StepMania 5 that starts out along z.</source>
        <translation>強さの分だけ跳ねます。StepMania 5より前では、初期の方向はzです。</translation>
    </message>
    <message>
        <source>Floats by the magnitude. Before StepMania 5 that starts out along z.</source>
        <translation>強さの分だけ漂います。StepMania 5より前では、初期の方向はzです。</translation>
    </message>
    <message>
        <source>Zooms between the magnitude&apos;s x and y.</source>
        <translation>強さのxとyの間でズームします。</translation>
    </message>
    <message>
        <source>Turns by the magnitude each second, once no step is queued.</source>
        <translation>キューにステップがなくなると、毎秒強さの分だけ回転します。</translation>
    </message>
    <message>
        <source>Shakes by up to the magnitude.</source>
        <translation>最大で強さの分だけ振動します。</translation>
    </message>
    <message>
        <source>Swells at once, and shrinks back slowly.</source>
        <translation>一瞬で膨らみ、ゆっくり元に戻ります。</translation>
    </message>
    <message>
        <source>Swells briefly, and rests.</source>
        <translation>短く膨らんでから休止します。</translation>
    </message>
    <message>
        <source>Ends the effect.</source>
        <translation>エフェクトを終了します。</translation>
    </message>
    <message>
        <source>Sets the first colour. It must follow the effect.</source>
        <translation>1つ目の色を設定します。エフェクトの後に書く必要があります。</translation>
    </message>
    <message>
        <source>Sets the second colour. It must follow the effect.</source>
        <translation>2つ目の色を設定します。エフェクトの後に書く必要があります。</translation>
    </message>
    <message>
        <source>Sets the strength. It must follow the effect.</source>
        <translation>強さを設定します。エフェクトの後に書く必要があります。</translation>
    </message>
    <message>
        <source>Sets the length of a cycle. It must follow the effect.</source>
        <translation>1周期の長さを設定します。エフェクトの後に書く必要があります。</translation>
    </message>
    <message>
        <source>An effect&apos;s period must be more than 0.</source>
        <translation>エフェクトの周期は0より大きくしてください。</translation>
    </message>
    <message>
        <source>Runs the effect that far ahead.</source>
        <translation>エフェクトを指定の分だけ先に進めます。</translation>
    </message>
    <message>
        <source>Rests between cycles.</source>
        <translation>周期と周期の間で休止します。</translation>
    </message>
    <message>
        <source>Sets the seconds of each part of a cycle.</source>
        <translation>周期の各部分の秒数を設定します。</translation>
    </message>
    <message>
        <source>Rests at the end of each cycle.</source>
        <translation>各周期の終わりで休止します。</translation>
    </message>
    <message>
        <source>Chooses how the picture combines with what is behind it.</source>
        <translation>画像を背後と合成する方法を選びます。</translation>
    </message>
    <message>
        <source>Multiplies every zoom.</source>
        <translation>すべてのズームに倍率を掛けます。</translation>
    </message>
    <message>
        <source>Multiplies the opacity.</source>
        <translation>不透明度に倍率を掛けます。</translation>
    </message>
    <message>
        <source>Sets the unzoomed size.</source>
        <translation>ズーム前のサイズを設定します。</translation>
    </message>
    <message>
        <source>Multiplies the zoom along that axis.</source>
        <translation>その軸のズームに倍率を掛けます。</translation>
    </message>
    <message>
        <source>Adds to the rotation about that axis.</source>
        <translation>その軸まわりの回転に加算します。</translation>
    </message>
    <message>
        <source>Switches ztest and zwrite together.</source>
        <translation>ztestとzwriteをまとめて切り替えます。</translation>
    </message>
    <message>
        <source>Lets masks hide the actor.</source>
        <translation>アクターがマスクで隠れるようにします。</translation>
    </message>
    <message>
        <source>Chooses which side of a mask shows the actor.</source>
        <translation>マスクのどちら側にアクターを表示するかを選びます。</translation>
    </message>
    <message>
        <source>Makes the actor mask those drawn later.</source>
        <translation>このアクターで、後に描画されるアクターをマスクします。</translation>
    </message>
    <message>
        <source>Forgets the masks before drawing.</source>
        <translation>描画の前にマスクを消去します。</translation>
    </message>
    <message>
        <source>Makes the actor an invisible mask.</source>
        <translation>アクターを見えないマスクにします。</translation>
    </message>
    <message>
        <source>Shows the actor only if that player has joined. In the preview both have.</source>
        <translation>そのプレイヤーが参加している場合だけアクターを表示します。プレビューでは2人とも参加しています。</translation>
    </message>
    <message>
        <source>Gives a group of actors perspective.</source>
        <translation>アクターのグループに遠近感を付けます。</translation>
    </message>
    <message>
        <source>Sets a group&apos;s vanishing point.</source>
        <translation>グループの消失点を設定します。</translation>
    </message>
    <message>
        <source>Chooses which part of the actor is at its x.</source>
        <translation>アクターのどの部分をx座標に合わせるかを選びます。</translation>
    </message>
    <message>
        <source>Chooses which part of the actor is at its y.</source>
        <translation>アクターのどの部分をy座標に合わせるかを選びます。</translation>
    </message>
    <message>
        <source>Aligns from 0, left, to 1, right.</source>
        <translation>0（左）～1（右）で位置を揃えます。</translation>
    </message>
    <message>
        <source>Aligns from 0, top, to 1, bottom.</source>
        <translation>0（上）～1（下）で位置を揃えます。</translation>
    </message>
    <message>
        <source>Sets halign and valign.</source>
        <translation>halignとvalignを設定します。</translation>
    </message>
    <message>
        <source>Hides the actor. Its tweens go on.</source>
        <translation>アクターを非表示にします。トゥイーンは続きます。</translation>
    </message>
    <message>
        <source>Reports an error, and hides. Use visible.</source>
        <translation>エラーを報告して非表示にします。visibleを使ってください。</translation>
    </message>
    <message>
        <source>StepMania 5 has retired “hidden”, which now always hides. Use “visible”.</source>
        <translation>「hidden」はStepMania 5で廃止され、常に非表示になります。「visible」を使ってください。</translation>
    </message>
    <message>
        <source>Shows or hides the actor. Its tweens go on.</source>
        <translation>アクターの表示と非表示を切り替えます。トゥイーンは続きます。</translation>
    </message>
    <message>
        <source>Hides the actor if that is true.</source>
        <translation>条件が真ならアクターを非表示にします。</translation>
    </message>
    <message>
        <source>Casts a shadow down and to the right.</source>
        <translation>右下に影を落とします。</translation>
    </message>
    <message>
        <source>Casts the shadow to the right.</source>
        <translation>右に影を落とします。</translation>
    </message>
    <message>
        <source>Casts the shadow down.</source>
        <translation>下に影を落とします。</translation>
    </message>
    <message>
        <source>Sets the shadow&apos;s colour.</source>
        <translation>影の色を設定します。</translation>
    </message>
    <message>
        <source>Adds the picture&apos;s light to what is behind it.</source>
        <translation>画像を背後に加算合成します。</translation>
    </message>
    <message>
        <source>Actors with a higher order are drawn in front.</source>
        <translation>順序の値が大きいアクターほど手前に描画されます。</translation>
    </message>
    <message>
        <source>Hides the actor while its back is turned.</source>
        <translation>裏を向いている間、アクターを非表示にします。</translation>
    </message>
    <message>
        <source>Chooses a face that is not drawn.</source>
        <translation>描画しない面を選びます。</translation>
    </message>
    <message>
        <source>Runs or holds the frames of a sheet.</source>
        <translation>シートのフレームを再生または停止します。</translation>
    </message>
    <message>
        <source>Shows a frame of the sheet, counted from 0.</source>
        <translation>シートの指定フレーム（0から数えます）を表示します。</translation>
    </message>
    <message>
        <source>Repeats the picture beyond its edges.</source>
        <translation>画像の端より外側で画像を繰り返します。</translation>
    </message>
    <message>
        <source>Shows that part of the texture, which runs from 0 to 1.</source>
        <translation>テクスチャの指定部分を表示します。全体は0～1です。</translation>
    </message>
    <message>
        <source>Scrolls the texture by so many of its sizes a second.</source>
        <translation>テクスチャを、毎秒そのサイズの指定倍だけスクロールします。</translation>
    </message>
    <message>
        <source>Shifts the texture by so many of its sizes.</source>
        <translation>テクスチャを、そのサイズの指定倍だけずらします。</translation>
    </message>
    <message>
        <source>Takes that size, showing the middle of the picture unstretched.</source>
        <translation>指定のサイズにし、画像の中央を変形させずに表示します。</translation>
    </message>
    <message>
        <source>Replaces the text.</source>
        <translation>テキストを置き換えます。</translation>
    </message>
    <message>
        <source>Squeezes text that is wider.</source>
        <translation>指定より幅の広いテキストを縮めます。</translation>
    </message>
    <message>
        <source>Squeezes text that is taller.</source>
        <translation>指定より高さのあるテキストを縮めます。</translation>
    </message>
    <message>
        <source>Breaks lines between words at that width.</source>
        <translation>指定の幅で、単語の区切りで折り返します。</translation>
    </message>
    <message>
        <source>Adds space between lines.</source>
        <translation>行間を広げます。</translation>
    </message>
    <message>
        <source>Shows the text in capitals.</source>
        <translation>テキストを大文字で表示します。</translation>
    </message>
    <message>
        <source>Colours the outline, if the font has one.</source>
        <translation>フォントに縁取りがあれば、その色を設定します。</translation>
    </message>
    <message>
        <source>Hides the outline.</source>
        <translation>縁取りを非表示にします。</translation>
    </message>
    <message>
        <source>Chooses whether the letters, their outline or both glow. Not previewed.</source>
        <translation>文字、縁取り、両方のどれにグローを付けるかを選びます。プレビューには反映されません。</translation>
    </message>
    <message>
        <source>These commands play one another for ever.</source>
        <translation>これらのコマンドは互いを無限に実行し合います。</translation>
    </message>
    <message>
        <source>Commands queue one another with no time between, which freezes the game.</source>
        <translation>コマンドが待ち時間なしで互いをキューに入れ合うため、ゲームがフリーズします。</translation>
    </message>
    <message>
        <source>StepMania 3.9 reads a value that does not start with a number as 0.</source>
        <translation>StepMania 3.9は、数字で始まらない値を0として読みます。</translation>
    </message>
    <message>
        <source>OpenITG&apos;s Lua has no % or # operator.</source>
        <translation>OpenITGのLuaには % 演算子と # 演算子がありません。</translation>
    </message>
    <message>
        <source>The preview skips it.</source>
        <translation>プレビューではスキップされます。</translation>
    </message>
    <message>
        <source>“%1” is unknown here. The game or the theme&apos;s scripts must supply it.</source>
        <translation>「%1」はここでは不明です。ゲームかテーマのスクリプトで定義されている必要があります。</translation>
    </message>
    <message>
        <source>Sets the position along %1.</source>
        <translation>%1方向の位置を設定します。</translation>
    </message>
    <message>
        <source>Moves along %1, from where the last step ends.</source>
        <translation>最後のステップの終了位置から%1方向に移動します。</translation>
    </message>
    <message>
        <source>The early name of add%1, which 3.9 final rejects.</source>
        <translation>add%1の旧名です。3.9の正式版では使えません。</translation>
    </message>
    <message>
        <source>Sets the zoom along %1.</source>
        <translation>%1方向のズームを設定します。</translation>
    </message>
    <message>
        <source>Sets the rotation about %1.</source>
        <translation>%1軸まわりの回転を設定します。</translation>
    </message>
    <message>
        <source>Adds to the rotation about %1.</source>
        <translation>%1軸まわりの回転に加算します。</translation>
    </message>
    <message>
        <source>Turns further about the screen&apos;s own %1 axis.</source>
        <translation>画面の%1軸まわりにさらに回転します。</translation>
    </message>
    <message>
        <source>Sets x and y.</source>
        <translation>xとyを設定します。</translation>
    </message>
    <message>
        <source>Moves to the centre of the screen.</source>
        <translation>画面の中央に移動します。</translation>
    </message>
    <message>
        <source>Moves to halfway across the screen.</source>
        <translation>画面の左右中央に移動します。</translation>
    </message>
    <message>
        <source>Moves to halfway down the screen.</source>
        <translation>画面の上下中央に移動します。</translation>
    </message>
    <message>
        <source>Sets the zoom along x and y, and in StepMania 5 z.</source>
        <translation>x方向とy方向（StepMania 5ではz方向も）のズームを設定します。</translation>
    </message>
    <message>
        <source>Zooms along x to that width.</source>
        <translation>指定の幅になるようx方向にズームします。</translation>
    </message>
    <message>
        <source>Zooms along y to that height.</source>
        <translation>指定の高さになるようy方向にズームします。</translation>
    </message>
    <message>
        <source>Zooms to that size.</source>
        <translation>指定のサイズになるようズームします。</translation>
    </message>
    <message>
        <source>Moves and zooms to fill a rectangle exactly.</source>
        <translation>矩形をぴったり埋めるよう移動、ズームします。</translation>
    </message>
    <message>
        <source>Stretches over the whole screen.</source>
        <translation>画面全体に引き伸ばします。</translation>
    </message>
    <message>
        <source>Moves and zooms evenly to fit inside a rectangle.</source>
        <translation>縦横比を保って、矩形に収まるよう移動、ズームします。</translation>
    </message>
    <message>
        <source>Moves and zooms evenly to cover a rectangle.</source>
        <translation>縦横比を保って、矩形を覆うよう移動、ズームします。</translation>
    </message>
    <message>
        <source>Slants sideways.</source>
        <translation>横方向に傾けます。</translation>
    </message>
    <message>
        <source>Slants up or down.</source>
        <translation>縦方向に傾けます。</translation>
    </message>
    <message>
        <source>Tweens a spare number.</source>
        <translation>予備の数値をトゥイーンします。</translation>
    </message>
    <message>
        <source>Cuts a share of the size off that side.</source>
        <translation>その辺を、サイズに対する指定の割合だけ切り取ります。</translation>
    </message>
    <message>
        <source>Fades that side out over a share of the size.</source>
        <translation>その辺を、サイズに対する指定の割合の幅でフェードアウトさせます。</translation>
    </message>
    <message>
        <source>Tints the two corners of that edge.</source>
        <translation>その辺の2つの角に色を付けます。</translation>
    </message>
    <message>
        <source>Tints that corner.</source>
        <translation>その角に色を付けます。</translation>
    </message>
    <message>
        <source>Multiplies the picture by a colour.</source>
        <translation>画像に色を乗算します。</translation>
    </message>
    <message>
        <source>Sets the opacity, from 0 to 1.</source>
        <translation>不透明度を0～1で設定します。</translation>
    </message>
    <message>
        <source>Tints, and keeps the opacity.</source>
        <translation>不透明度を変えずに色を付けます。</translation>
    </message>
    <message>
        <source>Lays a flat colour over the picture&apos;s shape.</source>
        <translation>画像の形に単色を重ねます。</translation>
    </message>
    <message>
        <source>Chooses how the glow is drawn, from the end of the step.</source>
        <translation>ステップ終了時からのグローの描画方法を選びます。</translation>
    </message>
    <message>
        <source>Sets the colour that faded sides end in.</source>
        <translation>フェードした辺の端の色を設定します。</translation>
    </message>
    <message>
        <source>The zoom along x after the last step.</source>
        <translation>最後のステップ後のx方向のズームです。</translation>
    </message>
    <message>
        <source>The unzoomed width.</source>
        <translation>ズーム前の幅です。</translation>
    </message>
    <message>
        <source>The unzoomed height.</source>
        <translation>ズーム前の高さです。</translation>
    </message>
    <message>
        <source>The seconds until the last step ends.</source>
        <translation>最後のステップが終わるまでの秒数です。</translation>
    </message>
    <message>
        <source>The spare number now.</source>
        <translation>予備の数値の現在値です。</translation>
    </message>
    <message>
        <source>That coordinate now.</source>
        <translation>その座標の現在値です。</translation>
    </message>
    <message>
        <source>That coordinate after the last step.</source>
        <translation>最後のステップ後のその座標です。</translation>
    </message>
    <message>
        <source>That zoom after the last step.</source>
        <translation>最後のステップ後のそのズームです。</translation>
    </message>
    <message>
        <source>That rotation after the last step.</source>
        <translation>最後のステップ後のその回転です。</translation>
    </message>
    <message>
        <source>That base zoom.</source>
        <translation>その基準ズームです。</translation>
    </message>
    <message>
        <source>The queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Place and shape (tweened)</source>
        <translation>位置と形（トゥイーン）</translation>
    </message>
    <message>
        <source>Colour (tweened)</source>
        <translation>色（トゥイーン）</translation>
    </message>
    <message>
        <source>Effects (at once)</source>
        <translation>エフェクト（即時）</translation>
    </message>
    <message>
        <source>Drawing (at once)</source>
        <translation>描画（即時）</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Reading values in Lua</source>
        <translation>Luaでの値の取得</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1のいずれかです。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source># Actor commands

`footwork-cli theme commands` prints this page from the table that the preview runs on.

A command string such as `x,0;linear,1;x,100` runs in one instant. A step command adds a step to the actor&apos;s queue,
and a tweened property that follows it is that step&apos;s target. Times are seconds, and angles degrees. A colour is
`r,g,b,a` from 0 to 1 or `#RRGGBB[AA]`, and in StepMania 5 also `color(&quot;…&quot;)`. The dialects are `sm39` (StepMania 3.9),
`itg` (OpenITG) and `sm5` (StepMania 5 and ITGmania).
</source>
        <translation># アクターコマンド

このページは、プレビューが使うテーブルから `footwork-cli theme commands` で出力したものです。

`x,0;linear,1;x,100` のようなコマンド文字列は一瞬で実行されます。ステップコマンドはアクターのキューにステップを追加し、
その後に続くトゥイーン対象のプロパティがそのステップの目標値になります。時間の単位は秒、角度の単位は度です。色は
0～1の `r,g,b,a` または `#RRGGBB[AA]` で、StepMania 5では `color(&quot;…&quot;)` も使えます。記法は `sm39`（StepMania 3.9）、
`itg`（OpenITG）、`sm5`（StepMania 5とITGmania）です。
</translation>
    </message>
    <message>
        <source>| Command | Dialects | What it does |</source>
        <translation>| コマンド | 記法 | 動作 |</translation>
    </message>
    <message>
        <source>“%1” is left out: %2</source>
        <translation>「%1」は省かれます：%2</translation>
    </message>
    <message>
        <source>%1 has nothing like it.</source>
        <translation>%1には相当するものがありません。</translation>
    </message>
    <message>
        <source>%1 has no “%2”; “%3” is the nearest.</source>
        <translation>%1に「%2」はありません。最も近いのは「%3」です。</translation>
    </message>
    <message>
        <source>It fails in %1. %2</source>
        <translation>%1では失敗します。%2</translation>
    </message>
    <message>
        <source>It looks different in %1, first after %2 s.</source>
        <translation>%1では見た目が異なります。最初に違いが出るのは%2秒後です。</translation>
    </message>
    <message>
        <source>“%1” does not play quite the same in %2.</source>
        <translation>「%1」は%2では動きが少し異なります。</translation>
    </message>
    <message>
        <source>It is a Lua program, which %1 cannot run here.</source>
        <translation>Luaのプログラムであり、%1はこの場所では実行できません。</translation>
    </message>
    <message>
        <source>It is a Lua program, and is left as it is.</source>
        <translation>Luaのプログラムのため、そのまま残します。</translation>
    </message>
    <message>
        <source>Footwork follows at most %1 queued tweens.</source>
        <translation>Footworkが追跡できるキュー内のトゥイーンは最大%1個です。</translation>
    </message>
    <message>
        <source>More than %1 tweens are queued, so the game finishes them at once.</source>
        <translation>キュー内のトゥイーンが%1個を超えるため、ゲームはそれらを即座に終了させます。</translation>
    </message>
    <message>
        <source>A tween cannot take a negative time.</source>
        <translation>トゥイーンの時間は負にできません。</translation>
    </message>
    <message>
        <source>A Bézier curve takes a table of 4 or 8 numbers.</source>
        <translation>ベジェ曲線には、数値4個または8個のテーブルを指定します。</translation>
    </message>
    <message>
        <source>Adds a step that draws back before it sets off.</source>
        <translation>いったん引いてから動き出すステップを追加します。</translation>
    </message>
    <message>
        <source>Adds a step that overshoots and comes back.</source>
        <translation>行き過ぎてから戻るステップを追加します。</translation>
    </message>
    <message>
        <source>Adds a step at a steady speed.</source>
        <translation>等速のステップを追加します。</translation>
    </message>
    <message>
        <source>Adds a step that starts slowly.</source>
        <translation>ゆっくり始まるステップを追加します。</translation>
    </message>
    <message>
        <source>Adds a step that ends slowly.</source>
        <translation>ゆっくり終わるステップを追加します。</translation>
    </message>
    <message>
        <source>Adds a step that swings about its target.</source>
        <translation>目標値の前後で揺れるステップを追加します。</translation>
    </message>
    <message>
        <source>Adds a step that starts and ends slowly.</source>
        <translation>ゆっくり始まってゆっくり終わるステップを追加します。</translation>
    </message>
    <message>
        <source>Adds a step that lingers midway.</source>
        <translation>中間で遅くなるステップを追加します。</translation>
    </message>
    <message>
        <source>Adds a step that starts slowly at an amount of -100, and ends slowly at 100.</source>
        <translation>値が-100ならゆっくり始まり、100ならゆっくり終わるステップを追加します。</translation>
    </message>
    <message>
        <source>Adds a step along a Bézier curve: a table of 4 values, or of 4 x and y pairs.</source>
        <translation>ベジェ曲線に沿うステップを追加します。値4個、またはxとyの組4個のテーブルで指定します。</translation>
    </message>
    <message>
        <source>Adds a step with a named curve.</source>
        <translation>カーブを名前で指定してステップを追加します。</translation>
    </message>
    <message>
        <source>Waits. What follows then happens in a jump.</source>
        <translation>待機します。後に続く変化は、待機後に一瞬で起こります。</translation>
    </message>
    <message>
        <source>Drops all steps, and stays as it is. Before StepMania 5 it then adds a step of 0.0001 s.</source>
        <translation>すべてのステップを破棄し、現在の状態で止まります。StepMania 5より前では、その後に0.0001秒のステップを追加します。</translation>
    </message>
    <message>
        <source>Jumps to the end of the last step, and drops queued commands.</source>
        <translation>最後のステップの終わりまで飛び、キュー内のコマンドを破棄します。</translation>
    </message>
    <message>
        <source>Multiplies the time of every queued step.</source>
        <translation>キュー内の全ステップの時間に倍率を掛けます。</translation>
    </message>
    <message>
        <source>At once, stops drawing and updating for a time.</source>
        <translation>描画と更新を、即座に一定時間止めます。</translation>
    </message>
    <message>
        <source>Runs a named command of a BGAnimation. Other actors ignore it.</source>
        <translation>BGAnimationの名前付きコマンドを実行します。ほかのアクターでは無視されます。</translation>
    </message>
    <message>
        <source>Runs the actor&apos;s named command now.</source>
        <translation>アクターの名前付きコマンドをすぐに実行します。</translation>
    </message>
    <message>
        <source>Runs one inline command when the queue gets here, and again as each later step begins.</source>
        <translation>キューがここに達したときと、以降の各ステップの開始時に、インラインのコマンドを1つ実行します。</translation>
    </message>
    <message>
        <source>Runs the actor&apos;s named command when the queue gets here.</source>
        <translation>キューがここに達したときに、アクターの名前付きコマンドを実行します。</translation>
    </message>
    <message>
        <source>When the queue gets here, every actor runs its MessageCommand of that name.</source>
        <translation>キューがここに達したときに、すべてのアクターがその名前のMessageCommandを実行します。</translation>
    </message>
    <message>
        <source>This step has no time written.</source>
        <translation>このステップには時間が書かれていません。</translation>
    </message>
    <message>
        <source>That comes from “%1”, which has no number to drag. Change it in the text.</source>
        <translation>この値は「%1」によるもので、ドラッグできる数値がありません。テキストで変更してください。</translation>
    </message>
    <message>
        <source>The game or a script makes this list.</source>
        <translation>このリストはゲームまたはスクリプトが作成します。</translation>
    </message>
    <message>
        <source>The preview cannot work out %1. Change it in the text.</source>
        <translation>プレビューでは%1を計算できません。テキストで変更してください。</translation>
    </message>
    <message>
        <source>The Lua function does not set that. Add a call such as self:%1), and drag again.</source>
        <translation>Lua関数はこの値を設定していません。self:%1) のような呼び出しを追加してから、もう一度ドラッグしてください。</translation>
    </message>
    <message>
        <source>That comes from a command that is not written as a metric of its own.</source>
        <translation>この値は、独立したメトリックとして書かれていないコマンドによるものです。</translation>
    </message>
    <message>
        <source>The Lua after the @ makes that value. Change it in the text.</source>
        <translation>この値は@の後のLuaが生成しています。テキストで変更してください。</translation>
    </message>
    <message>
        <source>%1 overrides that value.</source>
        <translation>この値は%1で上書きされます。</translation>
    </message>
    <message>
        <source>That would break %1. Change it in the text.</source>
        <translation>この変更では%1が壊れてしまいます。テキストで変更してください。</translation>
    </message>
    <message>
        <source>%1 is set in another file. Change it there.</source>
        <translation>%1は別のファイルで設定されています。そちらで変更してください。</translation>
    </message>
    <message>
        <source>Nothing sets that for %1 yet. Add a call such as self:%2).</source>
        <translation>%1のこの値はまだどこでも設定されていません。self:%2) のような呼び出しを追加してください。</translation>
    </message>
    <message>
        <source>The script works out that place, as “%1”. Change it in the text.</source>
        <translation>この位置はスクリプトが「%1」として計算しています。テキストで変更してください。</translation>
    </message>
    <message>
        <source>its name is that of a distance, not of an actor</source>
        <translation>アクターではなく距離を表す名前です</translation>
    </message>
    <message>
        <source>its position is blank</source>
        <translation>位置が空欄です</translation>
    </message>
    <message>
        <source>its position or its OnCommand is no plain list of values</source>
        <translation>位置またはOnCommandが単純な値の並びではありません</translation>
    </message>
    <message>
        <source>the game does not move an actor to 0, 0</source>
        <translation>ゲームはアクターを0, 0には移動しません</translation>
    </message>
    <message>
        <source>its OnCommand is played more than once</source>
        <translation>OnCommandが複数回実行されます</translation>
    </message>
    <message>
        <source>another metric reads its position</source>
        <translation>別のメトリックがこの位置を参照しています</translation>
    </message>
    <message>
        <source>[%1] %2: %3.</source>
        <translation>[%1] %2：%3。</translation>
    </message>
    <message>
        <source>it would move in [%1]</source>
        <translation>[%1]で位置が変わってしまいます</translation>
    </message>
    <message>
        <source>this pattern or size could take too long for the preview</source>
        <translation>このパターンまたはサイズでは、プレビューに時間がかかりすぎるおそれがあります</translation>
    </message>
    <message>
        <source>the script ran too long, and was stopped (the limit is %1 instructions or %2 s)</source>
        <translation>スクリプトの実行が長すぎるため、停止しました（上限は%1命令または%2秒）</translation>
    </message>
    <message>
        <source>A value cannot hold a line break.</source>
        <translation>値に改行は使えません。</translation>
    </message>
    <message>
        <source>A value cannot end in a backslash, which joins the next line to it.</source>
        <translation>次の行と連結されるため、値の末尾にバックスラッシュは使えません。</translation>
    </message>
    <message>
        <source>The game would not find a metric with that group and name.</source>
        <translation>そのグループと名前では、ゲームがメトリックを見つけられません。</translation>
    </message>
    <message>
        <source>This cannot be checked outside the game. %1</source>
        <translation>これはゲームの外ではチェックできません。%1</translation>
    </message>
    <message>
        <source>“%1” is a command of only some kinds of actor, or of the theme&apos;s scripts.</source>
        <translation>「%1」は、一部の種類のアクターか、テーマのスクリプトだけが持つコマンドです。</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>%1に変更</translation>
    </message>
    <message>
        <source>%1 (The first of %2 places.)</source>
        <translation>%1（%2か所のうち最初の箇所です。）</translation>
    </message>
    <message>
        <source>Neither the theme nor its fallbacks have [%1] %2.</source>
        <translation>テーマにもフォールバックにも[%1] %2がありません。</translation>
    </message>
    <message>
        <source>There is “%1”, but case and spaces count.</source>
        <translation>「%1」はありますが、大文字・小文字や空白も区別されます。</translation>
    </message>
    <message>
        <source>There is no group “%1”. Case counts, and so does a space or a comment after a header or a Fallback.</source>
        <translation>グループ「%1」がありません。大文字・小文字のほか、見出しやFallbackの後の空白やコメントも区別されます。</translation>
    </message>
    <message>
        <source>The layer names no file.</source>
        <translation>レイヤーにファイルが指定されていません。</translation>
    </message>
    <message>
        <source>The game finds no layer here. [Layer1] must be alone on a line that ends in LF or CRLF.</source>
        <translation>ゲームはここにレイヤーを見つけられません。[Layer1]は、LFまたはCRLFで終わる行に単独で書いてください。</translation>
    </message>
    <message>
        <source>The song has none.</source>
        <translation>この曲にはありません。</translation>
    </message>
    <message>
        <source>The preview shows this file as a part of “%1”, which loads it.</source>
        <translation>このファイルは、読み込み元の「%1」の一部としてプレビューされます。</translation>
    </message>
    <message>
        <source>This file takes arguments. No default.lua around it loads it in this game state, so it was given a player.</source>
        <translation>このファイルは引数を取ります。現在のゲームの状態では周囲のどのdefault.luaからも読み込まれないため、プレイヤーを渡しました。</translation>
    </message>
    <message>
        <source>this needs an actor before it, as in self:x(0) with a colon</source>
        <translation>self:x(0) のように、前にアクターとコロンが必要です</translation>
    </message>
    <message>
        <source>a scene may have at most %1 actors</source>
        <translation>シーンのアクターは最大%1個です</translation>
    </message>
    <message>
        <source>a scene may make at most %1 pictures and texts</source>
        <translation>シーンで作成できる画像とテキストは最大%1個です</translation>
    </message>
    <message>
        <source>a scene&apos;s shapes may have at most %1 corners</source>
        <translation>シーンの図形の頂点は最大%1個です</translation>
    </message>
    <message>
        <source>Lua: the script needs more memory than the limit of %1 MB.</source>
        <translation>Lua：スクリプトのメモリ使用量が上限の%1 MBを超えています。</translation>
    </message>
    <message>
        <source>the game cannot read UTF-16, so save “%1” as UTF-8</source>
        <translation>ゲームはUTF-16を読み込めないため、「%1」をUTF-8で保存してください</translation>
    </message>
    <message>
        <source>a script may have at most %1 MB</source>
        <translation>スクリプトは最大%1 MBです</translation>
    </message>
    <message>
        <source>a scene may load at most %1 scripts</source>
        <translation>シーンで読み込めるスクリプトは最大%1個です</translation>
    </message>
    <message>
        <source>It arose at line %1 of “%2”.</source>
        <translation>「%2」の%1行目で発生しました。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>The name “%1” leads to no file.</source>
        <translation>名前「%1」に対応するファイルがありません。</translation>
    </message>
    <message>
        <source>It is a sound.</source>
        <translation>これは音声です。</translation>
    </message>
    <message>
        <source>A scene may have at most %1 actors, nested %2 deep.</source>
        <translation>シーンのアクターは最大%1個、入れ子は最大%2階層です。</translation>
    </message>
    <message>
        <source>“%1” loads itself.</source>
        <translation>「%1」が自分自身を読み込んでいます。</translation>
    </message>
    <message>
        <source>“%1” is not in the theme or the song&apos;s folder.</source>
        <translation>「%1」はテーマにも曲のフォルダーにもありません。</translation>
    </message>
    <message>
        <source>The preview follows this for %1 s, and then repeats its later part.</source>
        <translation>プレビューはこれを%1秒間再現し、その後は後半部分を繰り返します。</translation>
    </message>
    <message>
        <source>The folder has no metrics.ini, so it is not a theme.</source>
        <translation>フォルダーにmetrics.iniがないため、テーマではありません。</translation>
    </message>
    <message>
        <source>The file is in UTF-16, which the games cannot read. Save it as UTF-8.</source>
        <translation>ファイルがUTF-16のため、ゲームでは読み込めません。UTF-8で保存してください。</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>A picture holds up to %1 measures, and this would have %2. Choose beats.</source>
        <translation>1枚の画像に入るのは%1小節までですが、%2小節になります。拍の範囲を指定してください。</translation>
    </message>
    <message>
        <source>Peak NPS %1</source>
        <translation>最大NPS %1</translation>
    </message>
    <message>
        <source>L</source>
        <comment>left foot</comment>
        <translation>左</translation>
    </message>
    <message>
        <source>R</source>
        <comment>right foot</comment>
        <translation>右</translation>
    </message>
    <message>
        <source>&amp;Yellow 16ths, as in ArrowVortex</source>
        <translation>16分を黄色に（ArrowVortex風）(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Green 16ths, as in SMEditor</source>
        <translation>16分を緑に（SMEditor風）(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Without Red and Green</source>
        <translation>赤と緑を使わない(&amp;W)</translation>
    </message>
    <message>
        <source>The rate must be from 1 to %1 frames a second.</source>
        <translation>フレームレートは毎秒1～%1フレームにしてください。</translation>
    </message>
    <message>
        <source>An export must have from 1 to %L1 frames.</source>
        <translation>エクスポートするフレーム数は1～%L1にしてください。</translation>
    </message>
    <message>
        <source>The name must end in .png, .gif, .mp4 or .webm.</source>
        <translation>名前の末尾は.png、.gif、.mp4、.webmのいずれかにしてください。</translation>
    </message>
    <message>
        <source>A picture is written as a PNG, so its name must end in .png.</source>
        <translation>画像はPNGで書き出されるため、名前の末尾は.pngにしてください。</translation>
    </message>
    <message>
        <source>The picture cannot be encoded.</source>
        <translation>画像をエンコードできません。</translation>
    </message>
    <message>
        <source>the driver lacks %1</source>
        <translation>ドライバーに%1がありません</translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, which does not work here: %1.</source>
        <translation>描画にはOpenGL 3.3が必要ですが、この環境では動作しません：%1。</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>ファイルではありません</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, GIF or BMP picture</source>
        <translation>PNG、JPEG、GIF、BMPの画像ではありません</translation>
    </message>
    <message>
        <source>it is past the limit of %1 pixels a side and %2 million in all</source>
        <translation>上限（1辺%1ピクセル、合計%2メガピクセル）を超えています</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>“%1” cannot be shown: %2.</source>
        <translation>「%1」を表示できません：%2。</translation>
    </message>
    <message>
        <source>there is no room for %1×%2 pixels</source>
        <translation>%1×%2ピクセルの領域を確保できません</translation>
    </message>
    <message>
        <source>the driver reports error %1</source>
        <translation>ドライバーがエラー%1を報告しました</translation>
    </message>
    <message>
        <source>the driver rejects the shaders</source>
        <translation>ドライバーがシェーダーを受け付けません</translation>
    </message>
    <message>
        <source>A picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation>画像の各辺は1～%1ピクセルにしてください。</translation>
    </message>
    <message>
        <source>A scene&apos;s pictures may take at most %1 MB.</source>
        <translation>シーンの画像は合計で最大%1 MBです。</translation>
    </message>
    <message>
        <source>The scene has too much text to draw it all.</source>
        <translation>シーンのテキストが多すぎるため、すべては描画できません。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All Notes</source>
        <translation>すべてのノーツを選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select Notes and &amp;Segments</source>
        <translation>ノーツとセグメントを選択(&amp;S)</translation>
    </message>
    <message>
        <source>Mark Re&amp;gion</source>
        <translation>区間を指定(&amp;G)</translation>
    </message>
    <message>
        <source>Select &amp;Before Cursor</source>
        <translation>カーソルより前を選択(&amp;B)</translation>
    </message>
    <message>
        <source>Select A&amp;fter Cursor</source>
        <translation>カーソルより後を選択(&amp;F)</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Type</source>
        <translation>前の種類(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Type</source>
        <translation>次の種類(&amp;N)</translation>
    </message>
    <message>
        <source>Place Notes by &amp;Clicking</source>
        <translation>クリックでノーツを配置(&amp;C)</translation>
    </message>
    <message>
        <source>Note &amp;Type</source>
        <translation>ノーツの種類(&amp;T)</translation>
    </message>
    <message>
        <source>Place for &amp;Player 2</source>
        <translation>2P用に配置(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Swap Holds and Rolls</source>
        <translation>ホールドとロールを入れ替え(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;oarser Snap</source>
        <translation>スナップを粗く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Finer Snap</source>
        <translation>スナップを細かく(&amp;F)</translation>
    </message>
    <message>
        <source>C&amp;ustom Snap…</source>
        <translation>カスタムスナップ(&amp;U)…</translation>
    </message>
    <message>
        <source>Remove the chart’s own timing</source>
        <translation>譜面個別のタイミングを削除</translation>
    </message>
    <message>
        <source>Add at the &amp;Cursor…</source>
        <translation>カーソル位置に追加(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Edit the Selected Segment</source>
        <translation>選択したセグメントを編集(&amp;E)</translation>
    </message>
    <message>
        <source>Edit &amp;This Chart’s Timing Alone</source>
        <translation>この譜面のタイミングだけを編集(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Remove This Chart’s Own Timing</source>
        <translation>この譜面の個別タイミングを削除(&amp;R)</translation>
    </message>
    <message>
        <source>Tap or hold</source>
        <translation>タップ／ホールド</translation>
    </message>
    <message>
        <source>Tap or roll</source>
        <translation>タップ／ロール</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>リフト</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>Toggle a Note &amp;In</source>
        <translation>列のノーツを配置／削除(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Advance After Each Note</source>
        <translation>ノーツを置くたびに進む(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Up to an End of a Stream</source>
        <translation>上のストリームの端へ(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down to an End of a Stream</source>
        <translation>下のストリームの端へ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Previous Stream</source>
        <translation>前のストリーム(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Stream</source>
        <translation>次のストリーム(&amp;N)</translation>
    </message>
    <message>
        <source>Up a Be&amp;at</source>
        <translation>1拍上へ(&amp;A)</translation>
    </message>
    <message>
        <source>Down a Bea&amp;t</source>
        <translation>1拍下へ(&amp;T)</translation>
    </message>
    <message>
        <source>Prev&amp;ious Note</source>
        <translation>前のノーツ(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Next Note</source>
        <translation>次のノーツ(&amp;N)</translation>
    </message>
    <message>
        <source>Strea&amp;ms</source>
        <translation>ストリーム(&amp;M)</translation>
    </message>
    <message>
        <source>To the Selection’s Start</source>
        <translation>選択範囲の先頭へ</translation>
    </message>
    <message>
        <source>To the Selection’s End</source>
        <translation>選択範囲の末尾へ</translation>
    </message>
    <message>
        <source>There is no other song in this pack.</source>
        <translation>このパックにほかの曲はありません。</translation>
    </message>
    <message>
        <source>Compare with Saved File</source>
        <translation>保存済みのファイルと比較</translation>
    </message>
    <message>
        <source>Compare with Other File…</source>
        <translation>別のファイルと比較…</translation>
    </message>
    <message>
        <source>Previous Song in Pack</source>
        <translation>パック内の前の曲</translation>
    </message>
    <message>
        <source>Next Song in Pack</source>
        <translation>パック内の次の曲</translation>
    </message>
    <message>
        <source>Open This Song’s Pack</source>
        <translation>この曲のパックを開く</translation>
    </message>
    <message>
        <source>The selection has no such notes.</source>
        <translation>選択範囲に該当するノーツはありません。</translation>
    </message>
    <message>
        <source>The chart has no such notes.</source>
        <translation>譜面に該当するノーツはありません。</translation>
    </message>
    <message>
        <source>Player &amp;%1</source>
        <translation>プレイヤー&amp;%1</translation>
    </message>
    <message>
        <source>Select by T&amp;ype</source>
        <translation>種類で選択(&amp;Y)</translation>
    </message>
    <message>
        <source>Select by &amp;Quantisation</source>
        <translation>音符の細かさで選択(&amp;Q)</translation>
    </message>
    <message>
        <source>Select by Co&amp;lumn</source>
        <translation>列で選択(&amp;L)</translation>
    </message>
    <message>
        <source>There are no such segments here.</source>
        <translation>ここには該当するセグメントはありません。</translation>
    </message>
    <message>
        <source>Select Segments by &amp;Kind</source>
        <translation>セグメントを種類で選択(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Paste by Time</source>
        <translation>時間基準で貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste by Time and &amp;Merge</source>
        <translation>時間基準で重ねて貼り付け(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Copy by Time</source>
        <translation>時間基準でコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy for &amp;SMEditor or ArrowVortex 1.0.0</source>
        <translation>SMEditor／ArrowVortex 1.0.0用にコピー(&amp;S)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste and &amp;Merge</source>
        <translation>重ねて貼り付け(&amp;M)</translation>
    </message>
    <message>
        <source>C&amp;opy and Paste Special</source>
        <translation>特殊なコピーと貼り付け(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;New Chart</source>
        <translation>新しい譜面(&amp;N)</translation>
    </message>
    <message>
        <source>Other Games</source>
        <translation>ほかのゲーム</translation>
    </message>
    <message>
        <source>Add %1 chart</source>
        <translation>%1の譜面を追加</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1を複製</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>%1 is deleted. Undo brings it back.</source>
        <translation>%1を削除しました。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Convert to .ssc</source>
        <translation>.sscに変換</translation>
    </message>
    <message>
        <source>Convert to .sm…</source>
        <translation>.smに変換…</translation>
    </message>
    <message>
        <source>Export to osu!mania…</source>
        <translation>osu!maniaにエクスポート…</translation>
    </message>
    <message>
        <source>F&amp;ind Music…</source>
        <translation>音源を探す(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Add a Chart…</source>
        <translation>譜面を追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate Chart</source>
        <translation>譜面を複製(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete Chart</source>
        <translation>譜面を削除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Previous Chart</source>
        <translation>前の譜面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Chart</source>
        <translation>次の譜面(&amp;N)</translation>
    </message>
    <message>
        <source>Chart Lis&amp;t</source>
        <translation>譜面一覧(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Chart Properties</source>
        <translation>譜面のプロパティ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Song Properties</source>
        <translation>曲のプロパティ(&amp;S)</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>スナップ %1</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>カスタム…</translation>
    </message>
    <message>
        <source>What the digit keys and the mouse place</source>
        <translation>数字キーとマウスで配置するノーツ</translation>
    </message>
    <message>
        <source>What the timeline is spaced evenly by</source>
        <translation>タイムラインを等間隔にする基準</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>時間基準</translation>
    </message>
    <message>
        <source>By beat</source>
        <translation>拍基準</translation>
    </message>
    <message>
        <source>Custom Snap</source>
        <translation>カスタムスナップ</translation>
    </message>
    <message>
        <source>Lines to four beats:</source>
        <translation>4拍あたりのライン数：</translation>
    </message>
    <message>
        <source>Nothing was changed, since notes would be lost or holds cut short: %1</source>
        <translation>ノーツが失われるかホールドが短くなるため、変更しませんでした：%1</translation>
    </message>
    <message>
        <source>Do It An&amp;yway</source>
        <translation>それでも実行(&amp;Y)</translation>
    </message>
    <message>
        <source>Shift %1</source>
        <translation>%1をずらす</translation>
    </message>
    <message>
        <source>Expand %1</source>
        <translation>%1を伸長</translation>
    </message>
    <message>
        <source>Compress %1</source>
        <translation>%1を圧縮</translation>
    </message>
    <message>
        <source>Expand 2:1 (16ths to 8ths)</source>
        <translation>伸長 2:1（16分→8分）</translation>
    </message>
    <message>
        <source>Expand 3:2 (12ths to 8ths)</source>
        <translation>伸長 3:2（12分→8分）</translation>
    </message>
    <message>
        <source>Expand 4:3 (16ths to 12ths)</source>
        <translation>伸長 4:3（16分→12分）</translation>
    </message>
    <message>
        <source>Compress 1:2 (8ths to 16ths)</source>
        <translation>圧縮 1:2（8分→16分）</translation>
    </message>
    <message>
        <source>Compress 2:3 (8ths to 12ths)</source>
        <translation>圧縮 2:3（8分→12分）</translation>
    </message>
    <message>
        <source>Compress 3:4 (12ths to 16ths)</source>
        <translation>圧縮 3:4（12分→16分）</translation>
    </message>
    <message>
        <source>E&amp;xpand or Compress</source>
        <translation>伸長／圧縮(&amp;X)</translation>
    </message>
    <message>
        <source>Convert %1</source>
        <translation>%1を変換</translation>
    </message>
    <message>
        <source>Con&amp;vert To</source>
        <translation>種類を変換(&amp;V)</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>%1を回転</translation>
    </message>
    <message>
        <source>Tu&amp;rn, Shift or Swap</source>
        <translation>回転／ずらす／入れ替え(&amp;R)</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>左に回転(&amp;L)</translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation>右に回転(&amp;R)</translation>
    </message>
    <message>
        <source>Shift a Column Le&amp;ft</source>
        <translation>1列左にずらす(&amp;F)</translation>
    </message>
    <message>
        <source>Shift a Column Ri&amp;ght</source>
        <translation>1列右にずらす(&amp;G)</translation>
    </message>
    <message>
        <source>Shift a Line &amp;Earlier</source>
        <translation>1ライン前にずらす(&amp;E)</translation>
    </message>
    <message>
        <source>Shift a Line L&amp;ater</source>
        <translation>1ライン後ろにずらす(&amp;A)</translation>
    </message>
    <message>
        <source>Swap &amp;Sides</source>
        <translation>サイドを入れ替え(&amp;S)</translation>
    </message>
    <message>
        <source>Swap the sides of %1</source>
        <translation>%1のサイドを入れ替え</translation>
    </message>
    <message>
        <source>Swap &amp;Players</source>
        <translation>プレイヤーを入れ替え(&amp;P)</translation>
    </message>
    <message>
        <source>Swap the players of %1</source>
        <translation>%1のプレイヤーを入れ替え</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>左右反転(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>%1を左右反転</translation>
    </message>
    <message>
        <source>F&amp;lip Up and Down</source>
        <translation>上下反転(&amp;L)</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1を上下反転</translation>
    </message>
    <message>
        <source>Mirror an&amp;d Flip</source>
        <translation>上下左右反転(&amp;D)</translation>
    </message>
    <message>
        <source>Mirror and flip %1</source>
        <translation>%1を上下左右反転</translation>
    </message>
    <message>
        <source>&amp;Quantise to the Snap</source>
        <translation>スナップにクオンタイズ(&amp;Q)</translation>
    </message>
    <message>
        <source>Quantise %1</source>
        <translation>%1をクオンタイズ</translation>
    </message>
    <message>
        <source>&amp;Taps</source>
        <translation>タップ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Holds</source>
        <translation>ホールド(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rolls</source>
        <translation>ロール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mines</source>
        <translation>地雷(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Lifts</source>
        <translation>リフト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Fakes</source>
        <translation>フェイク(&amp;F)</translation>
    </message>
    <message>
        <source>Go to Beat</source>
        <translation>指定の拍へ移動</translation>
    </message>
    <message>
        <source>Beat:</source>
        <translation>拍：</translation>
    </message>
    <message>
        <source>Charts at the Sid&amp;e</source>
        <translation>横に並べる譜面(&amp;E)</translation>
    </message>
    <message>
        <source>Play A&amp;gain</source>
        <translation>もう一度再生(&amp;G)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Usual &amp;Zoom</source>
        <translation>標準の倍率(&amp;Z)</translation>
    </message>
    <message>
        <source>Whole &amp;Song</source>
        <translation>曲全体(&amp;S)</translation>
    </message>
    <message>
        <source>Space by &amp;Beat</source>
        <translation>拍基準の間隔(&amp;B)</translation>
    </message>
    <message>
        <source>Later Beats &amp;Above</source>
        <translation>後の拍を上に表示(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Waveform</source>
        <translation>波形(&amp;W)</translation>
    </message>
    <message>
        <source>Note &amp;Colours</source>
        <translation>ノーツの色(&amp;C)</translation>
    </message>
    <message>
        <source>Charts Si&amp;de by Side</source>
        <translation>譜面を並べて表示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Up a Line</source>
        <translation>1ライン上へ(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down a Line</source>
        <translation>1ライン下へ(&amp;D)</translation>
    </message>
    <message>
        <source>U&amp;p a Bar</source>
        <translation>1小節上へ(&amp;P)</translation>
    </message>
    <message>
        <source>D&amp;own a Bar</source>
        <translation>1小節下へ(&amp;O)</translation>
    </message>
    <message>
        <source>To Beat &amp;0</source>
        <translation>0拍目へ(&amp;0)</translation>
    </message>
    <message>
        <source>To the Last Note, Then the &amp;End</source>
        <translation>最後のノーツへ、次に末尾へ(&amp;E)</translation>
    </message>
    <message>
        <source>To &amp;Beat…</source>
        <translation>指定の拍へ(&amp;B)…</translation>
    </message>
    <message>
        <source>P&amp;revious Segment</source>
        <translation>前のセグメント(&amp;R)</translation>
    </message>
    <message>
        <source>Next &amp;Segment</source>
        <translation>次のセグメント(&amp;S)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Label</source>
        <translation>前のラベル(&amp;V)</translation>
    </message>
    <message>
        <source>Next &amp;Label</source>
        <translation>次のラベル(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Loop the Selection or Bar</source>
        <translation>選択範囲または小節をループ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation>メトロノーム(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Note Ticks</source>
        <translation>ノーツのアシスト音(&amp;N)</translation>
    </message>
    <message>
        <source>This chart has no such mark.</source>
        <translation>この譜面に該当するマークはありません。</translation>
    </message>
    <message>
        <source>Select notes, or put the cursor on one.</source>
        <translation>ノーツを選択するか、カーソルをノーツに合わせてください。</translation>
    </message>
    <message>
        <source>Set the foot</source>
        <translation>足を指定</translation>
    </message>
    <message>
        <source>Free the foot</source>
        <translation>足の指定を解除</translation>
    </message>
    <message>
        <source>Use the other foot</source>
        <translation>反対の足で踏む</translation>
    </message>
    <message>
        <source>Free all feet</source>
        <translation>足の指定をすべて解除</translation>
    </message>
    <message>
        <source>&amp;Next Mark</source>
        <translation>次のマーク(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Mark</source>
        <translation>前のマーク(&amp;P)</translation>
    </message>
    <message>
        <source>Next %1</source>
        <translation>次の%1</translation>
    </message>
    <message>
        <source>Previous %1</source>
        <translation>前の%1</translation>
    </message>
    <message>
        <source>Foot &amp;Marks</source>
        <translation>足のマーク(&amp;M)</translation>
    </message>
    <message>
        <source>Use the &amp;Other Foot</source>
        <translation>反対の足で踏む(&amp;O)</translation>
    </message>
    <message>
        <source>Use the &amp;Left Foot</source>
        <translation>左足で踏む(&amp;L)</translation>
    </message>
    <message>
        <source>Use the &amp;Right Foot</source>
        <translation>右足で踏む(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Free the Foot</source>
        <translation>足の指定を解除(&amp;F)</translation>
    </message>
    <message>
        <source>Free &amp;All Feet</source>
        <translation>足の指定をすべて解除(&amp;A)</translation>
    </message>
    <message>
        <source>Remove -nosongbg-</source>
        <translation>-nosongbg- を削除</translation>
    </message>
    <message>
        <source>Add -nosongbg-</source>
        <translation>-nosongbg- を追加</translation>
    </message>
    <message>
        <source>&amp;Keep the Last One to the End</source>
        <translation>最後の背景を終わりまで表示(&amp;K)</translation>
    </message>
    <message>
        <source>Adds -nosongbg-, so that the song’s background does not return after the last note.</source>
        <translation>-nosongbg- を追加して、最後のノーツの後に曲の背景へ戻らないようにします。</translation>
    </message>
    <message>
        <source>Move to the &amp;Music’s Start</source>
        <translation>音源の先頭へ移動(&amp;M)</translation>
    </message>
    <message>
        <source>The Game’s Folder, Which Holds RandomMovies and BGAnimations</source>
        <translation>RandomMoviesとBGAnimationsがあるゲームのフォルダー</translation>
    </message>
    <message>
        <source>Search as StepMania &amp;5 Does</source>
        <translation>StepMania 5と同じ方法で検索(&amp;5)</translation>
    </message>
    <message>
        <source>Search as StepMania &amp;3.9 Does</source>
        <translation>StepMania 3.9と同じ方法で検索(&amp;3)</translation>
    </message>
    <message>
        <source>Set the &amp;Game’s Folder…</source>
        <translation>ゲームのフォルダーを設定(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Use the Game That the Song Is In</source>
        <translation>曲が置かれているゲームを使用(&amp;U)</translation>
    </message>
    <message>
        <source>Bac&amp;kgrounds</source>
        <translation>背景(&amp;K)</translation>
    </message>
    <message>
        <source>Add a Background</source>
        <translation>背景を追加</translation>
    </message>
    <message>
        <source>&amp;Browse Backgrounds</source>
        <translation>背景を一覧表示(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Add a Picture or Movie…</source>
        <translation>画像や動画を追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Show Backgrounds in the Preview</source>
        <translation>プレビューに背景を表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Dim Backgrounds as the Game Does</source>
        <translation>ゲームと同様に背景を暗くする(&amp;D)</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The game does not take a file with this ending for a picture, movie or script.</source>
        <translation>ゲームはこの拡張子のファイルを、画像、動画、スクリプトとして扱いません。</translation>
    </message>
    <message>
        <source>Copy %1 into the song’s folder?</source>
        <translation>%1を曲のフォルダーにコピーしますか？</translation>
    </message>
    <message>
        <source>The game does not look for backgrounds in %1.</source>
        <translation>ゲームは%1からは背景を探しません。</translation>
    </message>
    <message>
        <source>Simfiles (%1)</source>
        <translation>譜面ファイル (%1)</translation>
    </message>
    <message>
        <source>Sa&amp;mple Song</source>
        <translation>サンプル曲(&amp;M)</translation>
    </message>
    <message>
        <source>A short chart with every kind of note and segment.</source>
        <translation>全種類のノーツとセグメントを含む短い譜面です。</translation>
    </message>
    <message>
        <source>&amp;New Song from Audio…</source>
        <translation>音源から曲を新規作成(&amp;N)…</translation>
    </message>
    <message>
        <source>Start with an Ogg, MP3, WAV, FLAC or Opus file.</source>
        <translation>Ogg、MP3、WAV、FLAC、Opusのファイルから始めます。</translation>
    </message>
    <message>
        <source>New Song from Audio</source>
        <translation>音源から曲を新規作成</translation>
    </message>
    <message>
        <source>The clipboard holds no notes or segments.</source>
        <translation>クリップボードにノーツやセグメントがありません。</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1を貼り付け</translation>
    </message>
    <message>
        <source>At this tempo the pasted notes do not all fit: %1</source>
        <translation>このテンポでは、貼り付けるノーツの一部が収まりません：%1</translation>
    </message>
    <message>
        <source>Convert to .%1, and lose this?</source>
        <translation>次の内容が失われます。.%1に変換しますか？</translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation>変換(&amp;C)</translation>
    </message>
    <message>
        <source>Convert to .%1</source>
        <translation>.%1に変換</translation>
    </message>
    <message>
        <source>The song was not converted.</source>
        <translation>曲は変換されませんでした。</translation>
    </message>
    <message>
        <source>&amp;Show the Preview</source>
        <translation>プレビューを表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;X-Mod</source>
        <translation>X-Mod(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;C-Mod</source>
        <translation>C-Mod(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;M-Mod</source>
        <translation>M-Mod(&amp;M)</translation>
    </message>
    <message>
        <source>%1: %2
Drag to move it, or drag its end.</source>
        <translation>%1：%2
ドラッグで移動、端のドラッグで長さを変更します。</translation>
    </message>
    <message>
        <source>Click or drag to add an attack: modifiers that apply for a while.</source>
        <translation>クリックまたはドラッグで、アタック（一定時間かかるオプション）を追加します。</translation>
    </message>
    <message>
        <source>Click or drag to add a NotITG spellcard: a named section.</source>
        <translation>クリックまたはドラッグで、NotITGのスペルカード（名前付きの区間）を追加します。</translation>
    </message>
    <message>
        <source>Insert beats</source>
        <translation>拍を挿入</translation>
    </message>
    <message>
        <source>Delete beats</source>
        <translation>拍を削除</translation>
    </message>
    <message>
        <source>The notes from beat %1 on are now %2.</source>
        <translation>%1拍目以降のノーツが%2にずれました。</translation>
    </message>
    <message>
        <source>Warp over the New Beats</source>
        <translation>挿入した拍をワープで飛ばす</translation>
    </message>
    <message>
        <source>Compensate with a Delay</source>
        <translation>ディレイで補正</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>補正</translation>
    </message>
    <message>
        <source>Notes deleted with the beats, in all charts: %1.</source>
        <translation>拍と一緒に削除されたノーツ数（全譜面）：%1。</translation>
    </message>
    <message>
        <source>&amp;Insert Beats</source>
        <translation>拍を挿入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete Beats</source>
        <translation>拍を削除(&amp;D)</translation>
    </message>
    <message>
        <source>Insert Beats in This Chart’s Notes</source>
        <translation>この譜面のノーツに拍を挿入</translation>
    </message>
    <message>
        <source>Delete Beats in This Chart’s Notes</source>
        <translation>この譜面のノーツから拍を削除</translation>
    </message>
    <message>
        <source>&amp;Compensate for Moved Notes</source>
        <translation>ノーツのずれを補正(&amp;C)</translation>
    </message>
    <message>
        <source>Copy timing to all charts</source>
        <translation>タイミングを全譜面にコピー</translation>
    </message>
    <message>
        <source>The last note of %1 is now %2.</source>
        <translation>%1の最後のノーツが%2にずれました。</translation>
    </message>
    <message>
        <source>Copy Timing &amp;From</source>
        <translation>タイミングのコピー元(&amp;F)</translation>
    </message>
    <message>
        <source>Copy timing</source>
        <translation>タイミングをコピー</translation>
    </message>
    <message>
        <source>The Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Copy This Timing to &amp;All Charts</source>
        <translation>このタイミングを全譜面にコピー(&amp;A)</translation>
    </message>
    <message>
        <source>Rewrite the warps</source>
        <translation>ワープを書き換え</translation>
    </message>
    <message>
        <source>&amp;Write Warps As</source>
        <translation>ワープの記述方法(&amp;W)</translation>
    </message>
    <message>
        <source>Negative &amp;Stops, in an .sm</source>
        <translation>負の停止（.sm）(&amp;S)</translation>
    </message>
    <message>
        <source>Negative &amp;BPMs, in an .sm</source>
        <translation>負のBPM（.sm）(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Warps, in an .ssc</source>
        <translation>ワープ（.ssc）(&amp;W)</translation>
    </message>
    <message>
        <source>Gimmicks</source>
        <translation>ギミック</translation>
    </message>
    <message>
        <source>&amp;Gimmicks Panel</source>
        <translation>ギミックパネル(&amp;G)</translation>
    </message>
    <message>
        <source>Gi&amp;mmicks</source>
        <translation>ギミック(&amp;M)</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>これらのファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換え(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;This Chart</source>
        <translation>この譜面(&amp;T)</translation>
    </message>
    <message>
        <source>Export to osu!mania?</source>
        <translation>osu!maniaにエクスポートしますか？</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>フォルダーにエクスポート</translation>
    </message>
    <message>
        <source>The song was not exported.</source>
        <translation>曲はエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>osu! needs the music there too.</source>
        <translation>osu!では、同じ場所に音源も必要です。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1にエクスポートしました。</translation>
    </message>
    <message>
        <source>Converting to osu!mania…</source>
        <translation>osu!maniaに変換中…</translation>
    </message>
    <message>
        <source>Click in the Label lane to name a part of the song. Then jump to it from here.</source>
        <translation>ラベルのレーンをクリックして曲の一部分に名前を付けると、ここからジャンプできます。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>テストプレイ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>記録(&amp;R)</translation>
    </message>
    <message>
        <source>Playtest from Beat &amp;0</source>
        <translation>0拍目からテストプレイ(&amp;0)</translation>
    </message>
    <message>
        <source>Record from &amp;Beat 0</source>
        <translation>0拍目から記録(&amp;B)</translation>
    </message>
    <message>
        <source>Pla&amp;ytest Keys and Pad</source>
        <translation>テストプレイのキーとパッド(&amp;Y)</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Swap holds and rolls</source>
        <translation>ホールドとロールを入れ替え</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>A folder of this name is there already.</source>
        <translation>同じ名前のフォルダーがすでにあります。</translation>
    </message>
    <message>
        <source>The song lies inside it.</source>
        <translation>曲がそのフォルダーの中にあります。</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>The game may not find a file outside it, and players will not get it.</source>
        <translation>フォルダーの外のファイルはゲームが見つけられないことがあり、プレイヤーにも届きません。</translation>
    </message>
    <message>
        <source>&amp;Leave It There</source>
        <translation>そのままにする(&amp;L)</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>コピー中…</translation>
    </message>
    <message>
        <source>%1 was not copied.</source>
        <translation>%1はコピーされませんでした。</translation>
    </message>
    <message>
        <source>Audio (%1)</source>
        <translation>音声 (%1)</translation>
    </message>
    <message>
        <source>Pictures and movies (%1)</source>
        <translation>画像と動画 (%1)</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Set offset</source>
        <translation>オフセットを設定</translation>
    </message>
    <message>
        <source>Set starting tempo</source>
        <translation>開始テンポを設定</translation>
    </message>
    <message>
        <source>Halve the tempo</source>
        <translation>テンポを半分にする</translation>
    </message>
    <message>
        <source>Double the tempo</source>
        <translation>テンポを2倍にする</translation>
    </message>
    <message>
        <source>Move beat 0 by %1</source>
        <translation>0拍目を%1拍移動</translation>
    </message>
    <message>
        <source>Nudge the offset by %1 ms</source>
        <translation>オフセットを%1 ms微調整</translation>
    </message>
    <message>
        <source>Nudge the BPM by %1</source>
        <translation>BPMを%1微調整</translation>
    </message>
    <message>
        <source>&amp;Tap the Tempo</source>
        <translation>テンポをタップ入力(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Detect the Tempo</source>
        <translation>テンポを検出(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Follow Tempo Changes</source>
        <translation>テンポの変化に追従(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Apply the Tempo on Trial</source>
        <translation>試用中のテンポを適用(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;iscard the Tempo on Trial</source>
        <translation>試用中のテンポを破棄(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Halve the Tempo</source>
        <translation>テンポを半分にする(&amp;H)</translation>
    </message>
    <message>
        <source>D&amp;ouble the Tempo</source>
        <translation>テンポを2倍にする(&amp;O)</translation>
    </message>
    <message>
        <source>Move Beat &amp;0</source>
        <translation>0拍目を移動(&amp;0)</translation>
    </message>
    <message>
        <source>Beat 0 a Beat &amp;Earlier</source>
        <translation>0拍目を1拍前へ(&amp;E)</translation>
    </message>
    <message>
        <source>Beat 0 Half a Beat E&amp;arlier</source>
        <translation>0拍目を半拍前へ(&amp;A)</translation>
    </message>
    <message>
        <source>Beat 0 &amp;Half a Beat Later</source>
        <translation>0拍目を半拍後ろへ(&amp;H)</translation>
    </message>
    <message>
        <source>Beat 0 a Beat &amp;Later</source>
        <translation>0拍目を1拍後ろへ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>微調整(&amp;N)</translation>
    </message>
    <message>
        <source>Beats 1 ms &amp;Later</source>
        <translation>拍を1 ms後ろへ(&amp;L)</translation>
    </message>
    <message>
        <source>Beats 1 ms &amp;Earlier</source>
        <translation>拍を1 ms前へ(&amp;E)</translation>
    </message>
    <message>
        <source>Beats 10 ms L&amp;ater</source>
        <translation>拍を10 ms後ろへ(&amp;A)</translation>
    </message>
    <message>
        <source>Beats 10 ms Ea&amp;rlier</source>
        <translation>拍を10 ms前へ(&amp;R)</translation>
    </message>
    <message>
        <source>Tempo 0.01 BPM &amp;Slower</source>
        <translation>テンポを0.01 BPM遅く(&amp;S)</translation>
    </message>
    <message>
        <source>Tempo 0.01 BPM &amp;Faster</source>
        <translation>テンポを0.01 BPM速く(&amp;F)</translation>
    </message>
    <message>
        <source>Tempo 0.1 BPM Sl&amp;ower</source>
        <translation>テンポを0.1 BPM遅く(&amp;O)</translation>
    </message>
    <message>
        <source>Tempo 0.1 BPM Fas&amp;ter</source>
        <translation>テンポを0.1 BPM速く(&amp;T)</translation>
    </message>
    <message>
        <source>Move the &amp;Beat to the Sound</source>
        <translation>拍を音に合わせる(&amp;B)</translation>
    </message>
    <message>
        <source>Move the Beat and All &amp;Later Ones</source>
        <translation>この拍と以降の拍をすべて移動(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin the Beat</source>
        <translation>拍のピン留めを切り替え(&amp;P)</translation>
    </message>
    <message>
        <source>Con&amp;vert to ITG Sync</source>
        <translation>ITG同期に変換(&amp;V)</translation>
    </message>
    <message>
        <source>Con&amp;vert to Null Sync</source>
        <translation>Null同期に変換(&amp;V)</translation>
    </message>
    <message>
        <source>Adds 0.009 to the offsets of the song and its charts</source>
        <translation>曲と各譜面のオフセットに0.009を加えます</translation>
    </message>
    <message>
        <source>Takes 0.009 from the offsets of the song and its charts</source>
        <translation>曲と各譜面のオフセットから0.009を引きます</translation>
    </message>
    <message>
        <source>&amp;Measure the Sync</source>
        <translation>同期を測定(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Correct the Offset as Measured</source>
        <translation>測定結果でオフセットを修正(&amp;C)</translation>
    </message>
    <message>
        <source>Spectro&amp;gram</source>
        <translation>スペクトログラム(&amp;G)</translation>
    </message>
    <message>
        <source>Onset Mar&amp;ks</source>
        <translation>立ち上がりのマーク(&amp;K)</translation>
    </message>
    <message>
        <source>Low-Pass Wavefor&amp;m</source>
        <translation>ローパス波形(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;High-Pass Waveform</source>
        <translation>ハイパス波形(&amp;H)</translation>
    </message>
    <message>
        <source>Views of the sound</source>
        <translation>音の表示方法</translation>
    </message>
    <message>
        <source>&amp;Sync Panel</source>
        <translation>同期パネル(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>タイミング(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation>同期(&amp;S)</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1を移動</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>%1の長さを変更</translation>
    </message>
    <message>
        <source>Click and type to change it, or drag to move it.</source>
        <translation>クリックして入力すると変更、ドラッグすると移動できます。</translation>
    </message>
    <message>
        <source>The game makes this warp from a negative BPM or stop. Edit that to change it.</source>
        <translation>このワープは、負のBPMまたは停止からゲームが生成します。変更するにはそちらを編集してください。</translation>
    </message>
    <message>
        <source>It repeats the one before, so the game ignores it.</source>
        <translation>直前と同じ値のため、ゲームは無視します。</translation>
    </message>
    <message>
        <source>%1 %2 at beat %3</source>
        <translation>%1 %2（%3拍目）</translation>
    </message>
    <message>
        <source>Click in the lane to place one.</source>
        <translation>レーンをクリックすると配置できます。</translation>
    </message>
    <message>
        <source>Drag to change the length.</source>
        <translation>ドラッグで長さを変更します。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>BG</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>BG 2</source>
        <translation>背景2</translation>
    </message>
    <message>
        <source>FG</source>
        <translation>前景</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Detects the BPM and offset of a sound, and prints the candidates as JSON, best first.</source>
        <translation>音声のBPMとオフセットを検出し、候補を有力な順にJSONで出力します。</translation>
    </message>
    <message>
        <source>Follow a changing tempo, and print the offset and the BPM changes.</source>
        <translation>変化するテンポに追従し、オフセットとBPM変化を出力します。</translation>
    </message>
    <message>
        <source>Where to start listening. Without it, at the start.</source>
        <translation>解析を始める位置です。省略時は先頭です。</translation>
    </message>
    <message>
        <source>Where to stop listening. Without it, at the end.</source>
        <translation>解析を終える位置です。省略時は末尾です。</translation>
    </message>
    <message>
        <source>--%1 must be one time in seconds, such as 12.5.</source>
        <translation>--%1 には、12.5のように秒数を1つ指定してください。</translation>
    </message>
    <message>
        <source>--to must be later than --from.</source>
        <translation>--to は --from より後にしてください。</translation>
    </message>
    <message>
        <source>The sound ends at %1 s, before --from.</source>
        <translation>音声は --from より前の%1秒で終わっています。</translation>
    </message>
    <message>
        <source>No beat was found, so the answer is a guess.</source>
        <translation>拍が見つからなかったため、結果は推測です。</translation>
    </message>
    <message>
        <source>No steady beat was found, so the answer is a guess. If the tempo changes, add --changes.</source>
        <translation>一定の拍が見つからなかったため、結果は推測です。テンポが変化する場合は --changes を付けてください。</translation>
    </message>
    <message>
        <source>Reads the text in this encoding, such as Shift_JIS.</source>
        <translation>テキストをこの文字コード（Shift_JISなど）で読み込みます。</translation>
    </message>
    <message>
        <source>There is no chart “%1”: the song has %2, counted from 0.</source>
        <translation>譜面「%1」はありません。この曲の譜面は%2個で、番号は0から始まります。</translation>
    </message>
    <message>
        <source>The song has no chart to export.</source>
        <translation>この曲にはエクスポートする譜面がありません。</translation>
    </message>
    <message>
        <source>An .osu holds one chart, and this is the first of %1. Choose another with --chart.</source>
        <translation>.osuに入る譜面は1つだけで、これは%1個のうち最初の譜面です。別の譜面は --chart で選んでください。</translation>
    </message>
    <message>
        <source>--chart is for an .osu. An .sm or .ssc takes all charts.</source>
        <translation>--chart は.osu用です。.smと.sscにはすべての譜面が入ります。</translation>
    </message>
    <message>
        <source>Footwork writes simfiles whose names end in .sm, .ssc or .osu.</source>
        <translation>Footworkで書き出せる譜面ファイルの拡張子は、.sm、.ssc、.osuです。</translation>
    </message>
    <message>
        <source>Convert the song first: footwork-cli chart convert IN OUT.ssc</source>
        <translation>先に曲を変換してください：footwork-cli chart convert IN OUT.ssc</translation>
    </message>
    <message>
        <source>Footwork changes only .sm and .ssc files in place.</source>
        <translation>Footworkで直接書き換えられるのは、.smと.sscのファイルだけです。</translation>
    </message>
    <message>
        <source>The song has no chart that the game can play.</source>
        <translation>この曲にはゲームでプレイできる譜面がありません。</translation>
    </message>
    <message>
        <source>Draws a chart, or its density graph, to a PNG.</source>
        <translation>譜面またはその密度グラフをPNGに描画します。</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>書き出す画像です。</translation>
    </message>
    <message>
        <source>A chart, from 0 as “dump” lists them. Without it, the first.</source>
        <translation>譜面の番号です（「dump」の順で0から）。省略時は最初の譜面です。</translation>
    </message>
    <message>
        <source>Draws only the measures from one beat up to another.</source>
        <translation>指定した拍から拍までの小節だけを描画します。</translation>
    </message>
    <message>
        <source>Marks the feet, in dance single and double.</source>
        <translation>danceのシングルとダブルで、足のマークを付けます。</translation>
    </message>
    <message>
        <source>Draws the density graph in place of the notes.</source>
        <translation>ノーツの代わりに密度グラフを描画します。</translation>
    </message>
    <message>
        <source>The graph’s size in pixels; 1200x300 if left out.</source>
        <translation>グラフのサイズ（ピクセル）です。省略時は1200x300です。</translation>
    </message>
    <message>
        <source>A chart, from 0 as “dump” lists them. Without it, the song.</source>
        <translation>譜面の番号です（「dump」の順で0から）。省略時は曲が対象です。</translation>
    </message>
    <message>
        <source>Beats to give the time and position of.</source>
        <translation>時間と位置を求める拍です。</translation>
    </message>
    <message>
        <source>Times to give the beat, position, speed and BPM at.</source>
        <translation>拍、位置、スピード、BPMを求める時間です。</translation>
    </message>
    <message>
        <source>Prints a simfile as JSON, as the game would play it.</source>
        <translation>譜面ファイルを、ゲームが解釈するとおりにJSONで出力します。</translation>
    </message>
    <message>
        <source>Converts between beats and seconds.</source>
        <translation>拍と秒を相互に変換します。</translation>
    </message>
    <message>
        <source>Writes a simfile as .sm, .ssc or .osu, replacing OUT, and says what is lost.</source>
        <translation>譜面ファイルを.sm、.ssc、.osuとして OUT に上書き出力し、失われる内容を表示します。</translation>
    </message>
    <message>
        <source>The chart for an .osu, from 0 as “dump” lists them.</source>
        <translation>.osuにする譜面の番号です（「dump」の順で0から）。</translation>
    </message>
    <message>
        <source>No simfile was found.</source>
        <translation>譜面ファイルが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Prints the counts, stream breakdown and GrooveStats hash of each chart in files or folders.</source>
        <translation>ファイルやフォルダー内の各譜面について、ノーツ数、ストリームの内訳、GrooveStatsハッシュを出力します。</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>JSONで出力します。</translation>
    </message>
    <message>
        <source>Errors found: %1.</source>
        <translation>見つかったエラー：%1件。</translation>
    </message>
    <message>
        <source>Usage: footwork-cli GROUP COMMAND [ARGUMENT...]</source>
        <translation>使い方：footwork-cli GROUP COMMAND [ARGUMENT...]</translation>
    </message>
    <message>
        <source>Add --help to a command for its options and an example, such as:</source>
        <translation>コマンドに --help を付けると、オプションと使用例が表示されます。例：</translation>
    </message>
    <message>
        <source>Usage: %1 %2 [OPTION...]</source>
        <translation>使い方：%1 %2 [OPTION...]</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>例：</translation>
    </message>
    <message>
        <source>See footwork-cli %1 %2 --help.</source>
        <translation>footwork-cli %1 %2 --help を参照してください。</translation>
    </message>
    <message>
        <source>The command takes %1.</source>
        <translation>このコマンドの引数は %1 です。</translation>
    </message>
    <message>
        <source>Name a group and a command.</source>
        <translation>グループとコマンドを指定してください。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation>結果を書き込めませんでした。</translation>
    </message>
    <message>
        <source>“%1” in --%2 is not a number.</source>
        <translation>--%2 の「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>%1 of %2 records could not be read.</source>
        <translation>%2件中%1件のレコードを読み込めませんでした。</translation>
    </message>
    <message>
        <source>Give --all or --record, not both.</source>
        <translation>--all と --record は、どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>Which record, from 0, when FILE has several.</source>
        <translation>FILE に複数のレコードがある場合の、レコードの番号（0から）です。</translation>
    </message>
    <message>
        <source>Prints a demo&apos;s keys, one LRJT line a frame. FILE may be - for standard input.</source>
        <translation>デモのキー入力を、1フレーム1行のLRJT形式で出力します。FILE を - にすると標準入力を読みます。</translation>
    </message>
    <message>
        <source>Turns LRJT lines into a demo string. FILE may be - for standard input.</source>
        <translation>LRJT形式の行をデモ文字列に変換します。FILE を - にすると標準入力を読みます。</translation>
    </message>
    <message>
        <source>Plays a record&apos;s demo, and prints its outcome, frames, gold and score as JSON.</source>
        <translation>レコードのデモを再生し、結果、フレーム数、ゴールド、スコアをJSONで出力します。</translation>
    </message>
    <message>
        <source>Checks every record, and prints a line of JSON for each.</source>
        <translation>すべてのレコードをチェックし、それぞれ1行のJSONで出力します。</translation>
    </message>
    <message>
        <source>Plays a record&apos;s demo, and prints the ninja&apos;s every frame as CSV.</source>
        <translation>レコードのデモを再生し、忍者の毎フレームの状態をCSVで出力します。</translation>
    </message>
    <message>
        <source>Draws a level with its run&apos;s path, and writes it as a PNG.</source>
        <translation>ステージをプレイの軌跡とともに描画し、PNGに書き出します。</translation>
    </message>
    <message>
        <source>The PNG to write or replace. Required.</source>
        <translation>書き出す（上書きする）PNGです。必須です。</translation>
    </message>
    <message>
        <source>The frame whose ninja and objects are shown. Without it, 0.</source>
        <translation>忍者とオブジェクトを表示するフレームです。省略時は0です。</translation>
    </message>
    <message>
        <source>In pixels; the level is fitted into it. Without it, 792x600.</source>
        <translation>ピクセル単位です。ステージはこのサイズに収められます。省略時は792x600です。</translation>
    </message>
    <message>
        <source>There is no demo or record here.</source>
        <translation>デモもレコードもありません。</translation>
    </message>
    <message>
        <source>Choose a record with --record, from 0 to %1.</source>
        <translation>--record で0～%1のレコードを選んでください。</translation>
    </message>
    <message>
        <source>There is no level here. Give a record: “$name#author#type#level#demo#”.</source>
        <translation>ステージがありません。レコード「$name#author#type#level#demo#」を指定してください。</translation>
    </message>
    <message>
        <source>The level has no demo after it.</source>
        <translation>ステージの後にデモがありません。</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>違いはありません。</translation>
    </message>
    <message>
        <source>Says what changed from simfile A to B, in musical terms.</source>
        <translation>譜面ファイル A から B への変更点を、音楽の用語で表示します。</translation>
    </message>
    <message>
        <source>Prints the differences as JSON.</source>
        <translation>違いをJSONで出力します。</translation>
    </message>
    <message>
        <source>The command needs this program, which is missing or crashed.</source>
        <translation>コマンドにはこのプログラムが必要ですが、見つからないか、クラッシュしました。</translation>
    </message>
    <message>
        <source>%1:%2: fixed: %3 [%4]</source>
        <translation>%1:%2: 修正済み: %3 [%4]</translation>
    </message>
    <message>
        <source>Simfiles checked: %1.</source>
        <translation>チェックした譜面ファイル：%1個。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>除外：%1</translation>
    </message>
    <message>
        <source>Wrote %1. Songs: %2. Files: %3.</source>
        <translation>%1を書き出しました。曲数：%2、ファイル数：%3。</translation>
    </message>
    <message>
        <source>Lists the problems of simfiles, and of all those in folders.</source>
        <translation>譜面ファイルや、フォルダー内の全譜面ファイルの問題を一覧表示します。</translation>
    </message>
    <message>
        <source>Prints the problems as JSON.</source>
        <translation>問題をJSONで出力します。</translation>
    </message>
    <message>
        <source>The game’s folder, which has the backgrounds that songs share.</source>
        <translation>曲で共用する背景がある、ゲームのフォルダーです。</translation>
    </message>
    <message>
        <source>Makes the certain fixes in place, and lists what is left.</source>
        <translation>確実な修正をファイルに直接適用し、残った問題を一覧表示します。</translation>
    </message>
    <message>
        <source>Zips a pack without backups and unused files, replacing ZIP.</source>
        <translation>バックアップと未使用のファイルを除いてパックをzipにし、ZIP に上書きします。</translation>
    </message>
    <message>
        <source>Adds an .sm copy of each song that has none.</source>
        <translation>.smがない曲に.sm版を追加します。</translation>
    </message>
    <message>
        <source>Converts the music to Ogg Vorbis, keeping its sync.</source>
        <translation>同期を保ったまま、音源をOgg Vorbisに変換します。</translation>
    </message>
    <message>
        <source>Also takes the files that no song uses.</source>
        <translation>どの曲も使っていないファイルも含めます。</translation>
    </message>
    <message>
        <source>--beats must be two beats, the earlier first.</source>
        <translation>--beats には、2つの拍を早い順に指定してください。</translation>
    </message>
    <message>
        <source>The command needs --out, with a name that ends in .png.</source>
        <translation>このコマンドには、末尾が.pngの名前を指定した --out が必要です。</translation>
    </message>
    <message>
        <source>--size goes with --graph, and --beats and --feet go without it.</source>
        <translation>--size は --graph と一緒に使います。--beats と --feet はそれとは併用できません。</translation>
    </message>
    <message>
        <source>--feet needs a dance single or double chart.</source>
        <translation>--feet には、danceのシングルまたはダブルの譜面が必要です。</translation>
    </message>
    <message>
        <source>--frame must be a whole number from 0.</source>
        <translation>--frame は0以上の整数にしてください。</translation>
    </message>
    <message>
        <source>The command needs --out.</source>
        <translation>このコマンドには --out が必要です。</translation>
    </message>
    <message>
        <source>--size must be WxH, each from 1 to %1.</source>
        <translation>--size は WxH の形式で、それぞれ1～%1にしてください。</translation>
    </message>
    <message>
        <source>--background must be six hexadecimal digits, such as 406080.</source>
        <translation>--background は、406080のような6桁の16進数にしてください。</translation>
    </message>
    <message>
        <source>--players must be 1 or 2.</source>
        <translation>--players は1または2にしてください。</translation>
    </message>
    <message>
        <source>--to must be one time, from 0 to 3600.</source>
        <translation>--to には、0～3600の時間を1つ指定してください。</translation>
    </message>
    <message>
        <source>There is no file or folder “%1”. Actor commands need --image.</source>
        <translation>「%1」というファイルやフォルダーはありません。アクターコマンドには --image が必要です。</translation>
    </message>
    <message>
        <source>The theme has no group “%1”.</source>
        <translation>テーマにグループ「%1」がありません。</translation>
    </message>
    <message>
        <source>The picture was written, but the scene has errors.</source>
        <translation>画像を書き出しましたが、シーンにエラーがあります。</translation>
    </message>
    <message>
        <source>--at must be one time.</source>
        <translation>--at には時間を1つ指定してください。</translation>
    </message>
    <message>
        <source>--seconds takes a number above 0 and up to %1.</source>
        <translation>--seconds には、0より大きく%1以下の数値を指定します。</translation>
    </message>
    <message>
        <source>--spot takes X,Y within 792 by 600 pixels, and cannot go with --all-gold.</source>
        <translation>--spot には792×600ピクセル内の X,Y を指定します。--all-gold とは併用できません。</translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: try more --seconds or another --seed.</source>
        <translation>%1秒ではルートが見つかりませんでした。まだ見つかる可能性はあります。--seconds を増やすか、別の --seed を試してください。</translation>
    </message>
    <message>
        <source>--for takes time or score.</source>
        <translation>--for には time または score を指定します。</translation>
    </message>
    <message>
        <source>No better run was found in %1 s. There may still be one: try more --seconds or another --seed.</source>
        <translation>%1秒ではより良いプレイが見つかりませんでした。まだ見つかる可能性はあります。--seconds を増やすか、別の --seed を試してください。</translation>
    </message>
    <message>
        <source>The longest that it may take. Without it, %1.</source>
        <translation>探索時間の上限です。省略時は%1です。</translation>
    </message>
    <message>
        <source>Another number gives another search. Without it, 0.</source>
        <translation>数値を変えると別の探索になります。省略時は0です。</translation>
    </message>
    <message>
        <source>Without it, one for each core.</source>
        <translation>省略時はコアごとに1つです。</translation>
    </message>
    <message>
        <source>Keeps the demo&apos;s input before this frame.</source>
        <translation>このフレームより前のデモの入力を残します。</translation>
    </message>
    <message>
        <source>Searches for input that finishes a level, and prints the record with it.</source>
        <translation>ステージをクリアする入力を探索し、それを含むレコードを出力します。</translation>
    </message>
    <message>
        <source>Takes all the gold before the exit.</source>
        <translation>出口の前にすべてのゴールドを取ります。</translation>
    </message>
    <message>
        <source>Goes to this point instead, in pixels from the top left.</source>
        <translation>代わりにこの地点（左上からのピクセル数）を目指します。</translation>
    </message>
    <message>
        <source>Searches for a better run than a record&apos;s, and prints the record with it.</source>
        <translation>レコードより良いプレイを探索し、それを含むレコードを出力します。</translation>
    </message>
    <message>
        <source>Keeps the demo&apos;s input after this frame.</source>
        <translation>このフレームより後のデモの入力を残します。</translation>
    </message>
    <message>
        <source>time or score. Without it, time.</source>
        <translation>time または score です。省略時は time です。</translation>
    </message>
    <message>
        <source>--from and --to must each be sm39, itg or sm5.</source>
        <translation>--from と --to には、それぞれ sm39、itg、sm5 のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>sm39, itg or sm5. Without it, it is detected.</source>
        <translation>sm39、itg、sm5 のいずれかです。省略時は自動判別します。</translation>
    </message>
    <message>
        <source>The seconds at which to give the actor&apos;s state.</source>
        <translation>アクターの状態を求める時間（秒）です。</translation>
    </message>
    <message>
        <source>A named command, as NAME=COMMANDS. May be repeated.</source>
        <translation>NAME=COMMANDS の形式の名前付きコマンドです。複数回指定できます。</translation>
    </message>
    <message>
        <source>Lists the faults of a theme&apos;s metrics, redirects and scripts.</source>
        <translation>テーマのメトリック、リダイレクト、スクリプトの問題を一覧表示します。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSONで出力します。</translation>
    </message>
    <message>
        <source>Shows how each X and Y would move into its element&apos;s OnCommand.</source>
        <translation>各XとYが要素のOnCommandにどう移されるかを表示します。</translation>
    </message>
    <message>
        <source>Make the change too.</source>
        <translation>実際に変更も行います。</translation>
    </message>
    <message>
        <source>Rewrites actor commands for another game, and says what is lost.</source>
        <translation>アクターコマンドを別のゲーム向けに書き換え、失われる内容を表示します。</translation>
    </message>
    <message>
        <source>The dialect that they are in. Required.</source>
        <translation>変換元の記法です。必須です。</translation>
    </message>
    <message>
        <source>The dialect that is wanted. Required.</source>
        <translation>変換先の記法です。必須です。</translation>
    </message>
    <message>
        <source>Runs actor commands on a 64×32 sprite, and prints its states as JSON.</source>
        <translation>64×32のスプライトでアクターコマンドを実行し、その状態をJSONで出力します。</translation>
    </message>
    <message>
        <source>Prints the value of a metric, after all fallbacks.</source>
        <translation>フォールバックをすべて解決したメトリックの値を出力します。</translation>
    </message>
    <message>
        <source>Changes or adds one metric in place, and no other byte.</source>
        <translation>メトリックを1つ直接変更または追加します。ほかは1バイトも変更しません。</translation>
    </message>
    <message>
        <source>Draws a screen, a BGAnimation, a Lua file, or commands on a picture, as PNG, GIF or video.</source>
        <translation>画面、BGAnimation、Luaファイル、または画像に適用したコマンドを、PNG、GIF、動画に描画します。</translation>
    </message>
    <message>
        <source>A sprite&apos;s picture; hints in its name apply. WHAT is then its commands.</source>
        <translation>スプライトの画像です。名前に含まれるヒントが適用されます。この場合、WHAT はそのコマンドです。</translation>
    </message>
    <message>
        <source>A group of metrics. WHAT is then the theme&apos;s folder.</source>
        <translation>メトリックのグループです。この場合、WHAT はテーマのフォルダーです。</translation>
    </message>
    <message>
        <source>The commands that a scene plays in turn. Without it, On.</source>
        <translation>シーンが順に再生するコマンドです。省略時はOnです。</translation>
    </message>
    <message>
        <source>How many have joined, 1 or 2. Without it, 1.</source>
        <translation>参加人数（1または2）です。省略時は1です。</translation>
    </message>
    <message>
        <source>The .png, .gif, .mp4 or .webm to write or replace. Required.</source>
        <translation>書き出す（上書きする）.png、.gif、.mp4、.webmです。必須です。</translation>
    </message>
    <message>
        <source>The time of the first frame in seconds. Without it, 0.</source>
        <translation>最初のフレームの時間（秒）です。省略時は0です。</translation>
    </message>
    <message>
        <source>The time of the last; PNGs are then numbered. Without it, a movie runs to the end.</source>
        <translation>最後のフレームの時間です。指定するとPNGは連番になります。省略時、動画は最後まで出力されます。</translation>
    </message>
    <message>
        <source>Frames a second. Without it, 60, or 50 for a GIF.</source>
        <translation>1秒あたりのフレーム数です。省略時は60（GIFは50）です。</translation>
    </message>
    <message>
        <source>In pixels. A scene fills it; a sprite has a pixel to a unit. Without it, 640x480.</source>
        <translation>ピクセル単位です。シーンは全体に描画され、スプライトは1単位が1ピクセルになります。省略時は640x480です。</translation>
    </message>
    <message>
        <source>The colour behind it all. Without it, black.</source>
        <translation>最背面の色です。省略時は黒です。</translation>
    </message>
    <message>
        <source>Prints the reference of actor commands, as Markdown.</source>
        <translation>アクターコマンドのリファレンスをMarkdownで出力します。</translation>
    </message>
    <message>
        <source>The dialect must be sm39, itg or sm5.</source>
        <translation>記法は sm39、itg、sm5 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>The times in --at must be from 0 to %1 seconds.</source>
        <translation>--at の時間は0～%1秒にしてください。</translation>
    </message>
    <message>
        <source>“%1” in --define is not NAME=COMMANDS.</source>
        <translation>--define の「%1」が NAME=COMMANDS の形式ではありません。</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Pick Up What Is Pointed At</source>
        <translation>ポインターの下のものを取得(&amp;P)</translation>
    </message>
    <message>
        <source>Point at a tile or an object, and press the key.</source>
        <translation>タイルかオブジェクトにポインターを合わせて、キーを押してください。</translation>
    </message>
    <message>
        <source>Ne&amp;xt Shape or Object</source>
        <translation>次の形状／オブジェクト(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Shape or Object</source>
        <translation>前の形状／オブジェクト(&amp;V)</translation>
    </message>
    <message>
        <source>Next Snap</source>
        <translation>次のスナップ</translation>
    </message>
    <message>
        <source>&amp;Edit Level</source>
        <translation>ステージを編集(&amp;E)</translation>
    </message>
    <message>
        <source>T&amp;ry from the Pointer</source>
        <translation>ポインターの位置から試走(&amp;R)</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>&amp;Select Objects</source>
        <translation>オブジェクトを選択(&amp;S)</translation>
    </message>
    <message>
        <source>Select an &amp;Area</source>
        <translation>範囲を選択(&amp;A)</translation>
    </message>
    <message>
        <source>Paint &amp;Tiles</source>
        <translation>タイルを塗る(&amp;T)</translation>
    </message>
    <message>
        <source>Place &amp;Objects</source>
        <translation>オブジェクトを配置(&amp;O)</translation>
    </message>
    <message>
        <source>Turn &amp;Clockwise</source>
        <translation>時計回りに回転(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>左右反転(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Flip Top to Bottom</source>
        <translation>上下反転(&amp;F)</translation>
    </message>
    <message>
        <source>Turn Ant&amp;iclockwise</source>
        <translation>反時計回りに回転(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Go to the First Difference</source>
        <translation>最初の相違点へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>タイルを消去</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>タイルを塗る</translation>
    </message>
    <message>
        <source>Erase objects</source>
        <translation>オブジェクトを消去</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>配置：%1</translation>
    </message>
    <message>
        <source>Move in the level</source>
        <translation>ステージ内で移動</translation>
    </message>
    <message>
        <source>Paste into the level</source>
        <translation>ステージに貼り付け</translation>
    </message>
    <message>
        <source>Click an object or drag a box around some; Shift adds. Drag them to move, with Ctrl for no snap. The right button erases.</source>
        <translation>オブジェクトをクリックするか、ドラッグで囲みます（Shiftで追加）。ドラッグで移動し、Ctrlでスナップを無効にします。右ボタンで消去します。</translation>
    </message>
    <message>
        <source>Drag over tiles to select them with their objects. Drag the selection to move it.</source>
        <translation>タイルの上をドラッグすると、オブジェクトごと選択できます。選択範囲はドラッグで移動します。</translation>
    </message>
    <message>
        <source>Drag to paint, or with Shift to fill a box. The right button erases.</source>
        <translation>ドラッグで塗り、Shift+ドラッグで矩形を塗りつぶします。右ボタンで消去します。</translation>
    </message>
    <message>
        <source>Click to place. Drag to aim it, to pull out its switch, or to lay a row. The right button erases.</source>
        <translation>クリックで配置します。ドラッグで向きの指定、スイッチの引き出し、連続配置ができます。右ボタンで消去します。</translation>
    </message>
    <message>
        <source>Turn or mirror the copy, and click to put it down; with Shift, more than once. Esc drops it.</source>
        <translation>コピーを回転または反転し、クリックで置きます。Shiftを押していると続けて置けます。Escで取り消します。</translation>
    </message>
    <message>
        <source>Delete frames %1 to %2</source>
        <translation>フレーム%1～%2を削除</translation>
    </message>
    <message>
        <source>Insert at frame %1</source>
        <translation>フレーム%1に挿入</translation>
    </message>
    <message>
        <source>Switch %1 at frame %2</source>
        <translation>フレーム%2の%1を切り替え</translation>
    </message>
    <message>
        <source>Put triggers in step</source>
        <translation>トリガーをジャンプに揃える</translation>
    </message>
    <message>
        <source>Paste, Insert&amp;ing</source>
        <translation>挿入して貼り付け(&amp;I)</translation>
    </message>
    <message>
        <source>I&amp;nsert Frames</source>
        <translation>フレームを挿入(&amp;N)</translation>
    </message>
    <message>
        <source>Switch &amp;Left</source>
        <translation>左を切り替え(&amp;L)</translation>
    </message>
    <message>
        <source>Switch Ri&amp;ght</source>
        <translation>右を切り替え(&amp;G)</translation>
    </message>
    <message>
        <source>Switch &amp;Jump</source>
        <translation>ジャンプを切り替え(&amp;J)</translation>
    </message>
    <message>
        <source>Switch Trigger &amp;Only</source>
        <translation>トリガーだけを切り替え(&amp;O)</translation>
    </message>
    <message>
        <source>Put All Triggers in St&amp;ep</source>
        <translation>全トリガーをジャンプに揃える(&amp;E)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;from Playhead</source>
        <translation>再生位置から選択(&amp;F)</translation>
    </message>
    <message>
        <source>Select to Play&amp;head</source>
        <translation>再生位置まで選択(&amp;H)</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Go to S&amp;tart</source>
        <translation>先頭へ移動(&amp;T)</translation>
    </message>
    <message>
        <source>Frame &amp;Back</source>
        <translation>1フレーム戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Frame For&amp;ward</source>
        <translation>1フレーム進む(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Rewind a Second</source>
        <translation>1秒戻る(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;kip a Second</source>
        <translation>1秒進む(&amp;K)</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>末尾へ移動(&amp;E)</translation>
    </message>
    <message>
        <source>Record a &amp;Frame at a Time</source>
        <translation>1フレームずつ記録(&amp;F)</translation>
    </message>
    <message>
        <source>Recording &amp;Inserts Frames</source>
        <translation>記録時にフレームを挿入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Follow the Ninja</source>
        <translation>忍者を追尾(&amp;F)</translation>
    </message>
    <message>
        <source>P&amp;ath</source>
        <translation>軌跡(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hitboxes</source>
        <translation>当たり判定(&amp;H)</translation>
    </message>
    <message>
        <source>Drone Routes</source>
        <translation>ドローンの経路</translation>
    </message>
    <message>
        <source>What Turrets &amp;Can See</source>
        <translation>砲台の視界(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keys Held</source>
        <translation>押しているキー(&amp;K)</translation>
    </message>
    <message>
        <source>Position, &amp;Speed and State</source>
        <translation>位置、速度、状態(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Time, Gold and Score</source>
        <translation>タイム、ゴールド、スコア(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>ステージ全体(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Narrower Frames</source>
        <translation>フレームの幅を狭く(&amp;N)</translation>
    </message>
    <message>
        <source>Wider Fra&amp;mes</source>
        <translation>フレームの幅を広く(&amp;M)</translation>
    </message>
    <message>
        <source>Whole &amp;Demo</source>
        <translation>デモ全体(&amp;D)</translation>
    </message>
    <message>
        <source>Find a L&amp;evel</source>
        <translation>ステージを検索(&amp;E)</translation>
    </message>
    <message>
        <source>Copy R&amp;ecord</source>
        <translation>レコードをコピー(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy Demo</source>
        <translation>デモをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Demo</source>
        <translation>デモ(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;hange Controls</source>
        <translation>操作設定を変更(&amp;H)</translation>
    </message>
    <message>
        <source>Re&amp;set Controls</source>
        <translation>操作設定をリセット(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Import libTAS Input…</source>
        <translation>libTAS入力をインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport libTAS Input…</source>
        <translation>libTAS入力をエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>N levels, demos and libTAS movies (%1)</source>
        <translation>Nのステージ、デモ、libTASムービー (%1)</translation>
    </message>
    <message>
        <source>Sample N Le&amp;vels</source>
        <translation>Nのサンプルステージ(&amp;V)</translation>
    </message>
    <message>
        <source>Three levels to watch, play and beat.</source>
        <translation>見て、遊んで、記録に挑める3つのステージです。</translation>
    </message>
    <message>
        <source>New N Level</source>
        <translation>Nのステージを新規作成</translation>
    </message>
    <message>
        <source>Build a level, and test it as you go.</source>
        <translation>試しながらステージを作ります。</translation>
    </message>
    <message>
        <source>Paste N Level</source>
        <translation>Nのステージを貼り付け</translation>
    </message>
    <message>
        <source>A level, demo or record from the clipboard.</source>
        <translation>クリップボードのステージ、デモ、レコードを開きます。</translation>
    </message>
    <message>
        <source>New N &amp;Demo</source>
        <translation>Nのデモを新規作成(&amp;D)</translation>
    </message>
    <message>
        <source>Record or paint keys, even with no level.</source>
        <translation>ステージがなくても、キー入力を記録したり描いたりできます。</translation>
    </message>
    <message>
        <source>Copy a level, a demo string or a whole record first.</source>
        <translation>先にステージ、デモ文字列、またはレコード全体をコピーしてください。</translation>
    </message>
    <message>
        <source>Pasted level</source>
        <translation>貼り付けたステージ</translation>
    </message>
    <message>
        <source>Copied the demo string, for the demo box of the game&apos;s level editor.</source>
        <translation>デモ文字列をコピーしました。ゲームのステージエディターのデモ欄に貼り付けられます。</translation>
    </message>
    <message>
        <source>Copied the level with its demo, for the box on the game&apos;s user levels screen.</source>
        <translation>ステージをデモと一緒にコピーしました。ゲームのuser levels画面の入力欄に貼り付けられます。</translation>
    </message>
    <message>
        <source>Select some tiles or objects first. The ninja is not copied.</source>
        <translation>先にタイルかオブジェクトを選択してください。忍者はコピーされません。</translation>
    </message>
    <message>
        <source>Paste a demo</source>
        <translation>デモを貼り付け</translation>
    </message>
    <message>
        <source>Paste a level</source>
        <translation>ステージを貼り付け</translation>
    </message>
    <message>
        <source>Import libTAS Input</source>
        <translation>libTAS入力をインポート</translation>
    </message>
    <message>
        <source>libTAS movies and inputs (%1);;All files (*)</source>
        <translation>libTASのムービーと入力 (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1をインポート</translation>
    </message>
    <message>
        <source>%1 was not imported.</source>
        <translation>%1はインポートされませんでした。</translation>
    </message>
    <message>
        <source>Export libTAS Input</source>
        <translation>libTAS入力をエクスポート</translation>
    </message>
    <message>
        <source>Exported the lines of a movie&apos;s “inputs”, from the Space that starts the level.</source>
        <translation>ムービーの「inputs」の行を、ステージを開始するSpaceからエクスポートしました。</translation>
    </message>
    <message>
        <source>The demo was not exported.</source>
        <translation>デモはエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>The demo string has an error. Correct it first.</source>
        <translation>デモ文字列にエラーがあります。先に修正してください。</translation>
    </message>
    <message>
        <source>Paste at frame %1</source>
        <translation>フレーム%1に貼り付け</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>走行中</translation>
    </message>
    <message>
        <source>Skidding</source>
        <translation>滑走中</translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation>ジャンプ中</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>落下中</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>壁すべり</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Speed x</source>
        <translation>速度x</translation>
    </message>
    <message>
        <source>Speed y</source>
        <translation>速度y</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>フレーム%1</translation>
    </message>
    <message>
        <source>The level cannot be played. Correct it under Level Text.

Line %1, column %2: %3</source>
        <translation>このステージは再生できません。「ステージテキスト」で修正してください。

%1行目、%2列目：%3</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Paint %1 at frame %2</source>
        <translation>フレーム%2に%1を描画</translation>
    </message>
    <message>
        <source>Erase %1 at frame %2</source>
        <translation>フレーム%2の%1を消去</translation>
    </message>
    <message>
        <source>Drag %1 at frame %2</source>
        <translation>フレーム%2の%1をドラッグ</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>ゴールド</translation>
    </message>
    <message>
        <source>exit switch</source>
        <translation>出口のスイッチ</translation>
    </message>
    <message>
        <source>door switch</source>
        <translation>ドアのスイッチ</translation>
    </message>
    <message>
        <source>death (%1)</source>
        <translation>死亡（%1）</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>A simfile, a pack&apos;s folder, a theme&apos;s folder or metrics.ini, or audio to make a new song from.</source>
        <translation>譜面ファイル、パックのフォルダー、テーマのフォルダーかmetrics.ini、または新しい曲の元にする音源です。</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>not a picture</source>
        <translation>画像ではありません</translation>
    </message>
    <message>
        <source>Set a tag</source>
        <translation>タグを設定</translation>
    </message>
    <message>
        <source>NAME:value</source>
        <translation>タグ名:値</translation>
    </message>
    <message>
        <source>With nothing after the colon, it empties that tag in all of them.</source>
        <translation>コロンの後に何も書かないと、すべての曲でそのタグが空になります。</translation>
    </message>
    <message>
        <source>For songs that were synced otherwise than their pack. Pack.ini stays as it is.</source>
        <translation>パックとは異なる方式で同期された曲に使います。Pack.iniは変更されません。</translation>
    </message>
    <message>
        <source>Banner %1, background %2.</source>
        <translation>バナー：%1、背景：%2。</translation>
    </message>
    <message>
        <source>various</source>
        <translation>複数の値</translation>
    </message>
    <message>
        <source>Set #%1</source>
        <translation>#%1を設定</translation>
    </message>
    <message>
        <source>ITGmania reads these from Pack.ini, which is made when it is needed.</source>
        <translation>ITGmaniaはこれらをPack.iniから読み込みます。Pack.iniは必要に応じて作成されます。</translation>
    </message>
    <message>
        <source>Set %1 in Pack.ini</source>
        <translation>Pack.iniの%1を設定</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>Sync says what the songs already are, and moves none of them.</source>
        <translation>「同期」は曲の現在の方式を示すもので、曲をずらすことはありません。</translation>
    </message>
    <message>
        <source>Convert the pack</source>
        <translation>パックを変換</translation>
    </message>
    <message>
        <source>ITG sync puts the steps 9 ms before the sound, and null sync on it. Converting shifts every offset, and sets Sync.</source>
        <translation>ITG同期ではステップが音より9 ms早く、Null同期では音と一致します。変換すると、すべてのオフセットをずらして「同期」を設定します。</translation>
    </message>
    <message>
        <source>Packs (%1)</source>
        <translation>パック (%1)</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>パックを開く</translation>
    </message>
    <message>
        <source>The folder has no songs. A pack has a folder for each.</source>
        <translation>フォルダーに曲がありません。パックには曲ごとのフォルダーが必要です。</translation>
    </message>
    <message>
        <source>Open Pac&amp;k…</source>
        <translation>パックを開く(&amp;K)…</translation>
    </message>
    <message>
        <source>Check, tag and zip a folder of songs.</source>
        <translation>フォルダー内の曲のチェック、タグ編集、zip作成を行います。</translation>
    </message>
    <message>
        <source>Export Release</source>
        <translation>リリースをエクスポート</translation>
    </message>
    <message>
        <source>No zip was written. %1</source>
        <translation>zipは作成されませんでした。%1</translation>
    </message>
    <message>
        <source>A release is made from the files on disk.</source>
        <translation>リリースはディスク上のファイルから作成されます。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1をエクスポート中…</translation>
    </message>
    <message>
        <source>A zip of the pack without backups and stray files. The pack’s own files stay as they are.</source>
        <translation>バックアップや不要なファイルを除いた、パックのzipです。パック内のファイルは変更されません。</translation>
    </message>
    <message>
        <source>Convert music to Ogg</source>
        <translation>音源をOggに変換</translation>
    </message>
    <message>
        <source>The sync stays exactly as the game plays it.</source>
        <translation>同期はゲームで再生したときとまったく同じに保たれます。</translation>
    </message>
    <message>
        <source>Add .sm copies</source>
        <translation>.sm版を追加</translation>
    </message>
    <message>
        <source>For older cabinets, where the timing allows.</source>
        <translation>古い筐体向けです。タイミングを変換できる曲が対象です。</translation>
    </message>
    <message>
        <source>Keep unused files</source>
        <translation>未使用のファイルも含める</translation>
    </message>
    <message>
        <source>No song has errors.</source>
        <translation>エラーのある曲はありません。</translation>
    </message>
    <message>
        <source>Songs with errors: %1.</source>
        <translation>エラーのある曲：%1。</translation>
    </message>
    <message>
        <source>Pack.ini names no sync, so each player’s game will guess.</source>
        <translation>Pack.iniに同期の指定がないため、各プレイヤーのゲームが推測します。</translation>
    </message>
    <message>
        <source>Left out (%1):</source>
        <translation>除外（%1）：</translation>
    </message>
    <message>
        <source>To look into (%1):</source>
        <translation>要確認（%1）：</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込み不可</translation>
    </message>
    <message>
        <source>The songs of the pack’s folders are listed here, if they match the filter.</source>
        <translation>パックのフォルダー内の曲のうち、絞り込み条件に一致するものがここに表示されます。</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>No problems: the game reads this file as it is written.</source>
        <translation>問題はありません。ゲームはこのファイルを記述どおりに読み込みます。</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>%1は保存されませんでした。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>別のプログラムが%1を変更しました。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1への変更を保存しますか？</translation>
    </message>
    <message>
        <source>They are lost if you close it without saving.</source>
        <translation>保存せずに閉じると、変更は失われます。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Play mode</source>
        <translation>プレイモード</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>Has joined</source>
        <translation>参加中</translation>
    </message>
    <message>
        <source>Score, %</source>
        <translation>スコア（%）</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>0: styles</source>
        <translation>0：スタイル</translation>
    </message>
    <message>
        <source>1: difficulties</source>
        <translation>1：難易度</translation>
    </message>
    <message>
        <source>2: style, mode, difficulty</source>
        <translation>2：スタイル、モード、難易度</translation>
    </message>
    <message>
        <source>3: games</source>
        <translation>3：ゲーム</translation>
    </message>
    <message>
        <source>Change a step to %1</source>
        <translation>ステップを%1に変更</translation>
    </message>
    <message>
        <source>Fully transparent</source>
        <translation>完全に透明</translation>
    </message>
    <message>
        <source>Off the screen</source>
        <translation>画面外</translation>
    </message>
    <message>
        <source>S</source>
        <comment>solo</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>定義へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Override Here</source>
        <translation>ここでオーバーライド(&amp;O)</translation>
    </message>
    <message>
        <source>Hid&amp;e the Actor</source>
        <translation>アクターを非表示(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Solo the Actor</source>
        <translation>アクターをソロ表示(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;All Actors</source>
        <translation>すべてのアクターを表示(&amp;A)</translation>
    </message>
    <message>
        <source>Edit C&amp;hoices</source>
        <translation>選択肢を編集(&amp;H)</translation>
    </message>
    <message>
        <source>Set the Ga&amp;me State</source>
        <translation>ゲームの状態を設定(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>前を検索(&amp;P)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>置換(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>補完(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Go to Group or Metric…</source>
        <translation>グループやメトリックへ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>Show as a Picture</source>
        <translation>画像として表示</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>Show as Text</source>
        <translation>テキストとして表示</translation>
    </message>
    <message>
        <source>The text to show:</source>
        <translation>表示するテキスト：</translation>
    </message>
    <message>
        <source>Show as a &amp;Picture…</source>
        <translation>画像として表示(&amp;P)…</translation>
    </message>
    <message>
        <source>Show as &amp;Text…</source>
        <translation>テキストとして表示(&amp;T)…</translation>
    </message>
    <message>
        <source>Show the Theme&apos;s Own &amp;Graphic</source>
        <translation>テーマ本来の画像を表示(&amp;G)</translation>
    </message>
    <message>
        <source>D&amp;ialect</source>
        <translation>記法(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Aspect Ratio</source>
        <translation>アスペクト比(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Curve of the Step at the Playhead</source>
        <translation>再生位置のステップのカーブ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>もう一度再生(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>ループ(&amp;L)</translation>
    </message>
    <message>
        <source>One Frame &amp;Back</source>
        <translation>1フレーム戻る(&amp;B)</translation>
    </message>
    <message>
        <source>One Frame For&amp;ward</source>
        <translation>1フレーム進む(&amp;W)</translation>
    </message>
    <message>
        <source>Play &amp;On</source>
        <translation>Onを再生(&amp;O)</translation>
    </message>
    <message>
        <source>Play Off</source>
        <translation>Offを再生</translation>
    </message>
    <message>
        <source>Play On, &amp;Then Off</source>
        <translation>On、Offの順に再生(&amp;T)</translation>
    </message>
    <message>
        <source>Play a Command or &amp;Message…</source>
        <translation>コマンドやメッセージを再生(&amp;M)…</translation>
    </message>
    <message>
        <source>Play a Command or Message</source>
        <translation>コマンドやメッセージを再生</translation>
    </message>
    <message>
        <source>Its name, such as GainFocus or CoinInsertedMessage:</source>
        <translation>名前（GainFocus、CoinInsertedMessageなど）：</translation>
    </message>
    <message>
        <source>&amp;Motion Path</source>
        <translation>モーションパス(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Onion Skins</source>
        <translation>オニオンスキン(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>グリッド(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;nap to Other Actors</source>
        <translation>ほかのアクターにスナップ(&amp;N)</translation>
    </message>
    <message>
        <source>Large Pre&amp;view, with the Timeline under the Text</source>
        <translation>プレビューを拡大し、タイムラインをテキストの下に配置(&amp;V)</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Screen</source>
        <translation>画面全体を表示(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;Backgrounds and Overlays</source>
        <translation>背景とオーバーレイを表示(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Fold All Groups</source>
        <translation>すべてのグループを折りたたむ(&amp;F)</translation>
    </message>
    <message>
        <source>Unfol&amp;d All Groups</source>
        <translation>すべてのグループを展開(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>On, then Off</source>
        <translation>On→Off</translation>
    </message>
    <message>
        <source>Theme metrics and actors (%1)</source>
        <translation>テーマのメトリックとアクター (%1)</translation>
    </message>
    <message>
        <source>Samp&amp;le Theme</source>
        <translation>サンプルテーマ(&amp;L)</translation>
    </message>
    <message>
        <source>A title screen to retime, move and recolour.</source>
        <translation>時間、位置、色を変えて試せるタイトル画面です。</translation>
    </message>
    <message>
        <source>Scratc&amp;h Pad</source>
        <translation>スクラッチパッド(&amp;H)</translation>
    </message>
    <message>
        <source>Try actor commands with no theme at all.</source>
        <translation>テーマなしでアクターコマンドを試せます。</translation>
    </message>
    <message>
        <source>Open Theme &amp;Folder…</source>
        <translation>テーマのフォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>For StepMania 3.9 or 5, OpenITG or ITGmania.</source>
        <translation>StepMania 3.9／5、OpenITG、ITGmaniaに対応しています。</translation>
    </message>
    <message>
        <source>Open Theme Folder</source>
        <translation>テーマのフォルダーを開く</translation>
    </message>
    <message>
        <source>Move X and Y into OnCommand</source>
        <translation>XとYをOnCommandに移動</translation>
    </message>
    <message>
        <source>Elements to change: %1. The picture stays the same. A screen of the game that asks for an X or Y by name still needs it, from this theme or a fallback.</source>
        <translation>変更する要素：%1個。見た目は変わりません。XやYを名前で参照するゲームの画面では、引き続きこのテーマかフォールバックにその値が必要です。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Left as they are:</source>
        <translation>変更しないもの：</translation>
    </message>
    <message>
        <source>Left as they are</source>
        <translation>変更しないもの</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>適用(&amp;A)</translation>
    </message>
    <message>
        <source>This file writes no such pair of X and Y.</source>
        <translation>このファイルに該当するXとYの組はありません。</translation>
    </message>
    <message>
        <source>Rewrite Commands for Another Game</source>
        <translation>コマンドを別のゲーム向けに書き換え</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Everything is carried over.</source>
        <translation>すべて引き継がれます。</translation>
    </message>
    <message>
        <source>&amp;Replace the Value</source>
        <translation>値を置き換え(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>変換元(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>変換先(&amp;T)</translation>
    </message>
    <message>
        <source>Rewrite for %1</source>
        <translation>%1向けに書き換え</translation>
    </message>
    <message>
        <source>E&amp;xport the Animation…</source>
        <translation>アニメーションをエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>Move This Element’s X and Y into OnCommand…</source>
        <translation>この要素のXとYをOnCommandに移動…</translation>
    </message>
    <message>
        <source>Move Every X and Y into OnCommand…</source>
        <translation>すべてのXとYをOnCommandに移動…</translation>
    </message>
    <message>
        <source>Re&amp;write Commands for Another Game…</source>
        <translation>コマンドを別のゲーム向けに書き換え(&amp;W)…</translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved %1 beats later</source>
        <translation>
            <numerusform>ノーツ%n個を%1拍後ろへ移動</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved %1 beats earlier</source>
        <translation>
            <numerusform>ノーツ%n個を%1拍前へ移動</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored left to right</source>
        <translation>
            <numerusform>ノーツ%n個を左右反転</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored up to down</source>
        <translation>
            <numerusform>ノーツ%n個を上下反転</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored both ways</source>
        <translation>
            <numerusform>ノーツ%n個を上下左右反転</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes turned left</source>
        <translation>
            <numerusform>ノーツ%n個を左に回転</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes turned right</source>
        <translation>
            <numerusform>ノーツ%n個を右に回転</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved to the other pad</source>
        <translation>
            <numerusform>ノーツ%n個を反対側のパッドへ移動</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes added</source>
        <translation>
            <numerusform>ノーツ%n個を追加</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes removed</source>
        <translation>
            <numerusform>ノーツ%n個を削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved</source>
        <translation>
            <numerusform>ノーツ%n個を移動</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes changed in type or length</source>
        <translation>
            <numerusform>ノーツ%n個の種類または長さを変更</numerusform>
        </translation>
    </message>
    <message>
        <source>Bar %1</source>
        <translation>%1小節目</translation>
    </message>
    <message>
        <source>Bars %1–%2</source>
        <translation>%1～%2小節目</translation>
    </message>
    <message numerus="yes">
        <source>Chart added, with %n notes</source>
        <translation>
            <numerusform>譜面を追加（ノーツ%n個）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chart removed, with %n notes</source>
        <translation>
            <numerusform>譜面を削除（ノーツ%n個）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>#%1: %n entries added, %2 removed and %3 changed</source>
        <translation>
            <numerusform>#%1：%n件を追加、%2件を削除、%3件を変更</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the timing makes %n notes come %1</source>
        <translation>
            <numerusform>タイミングの変更でノーツ%n個が%1にずれます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the timing makes %n notes come up to %1</source>
        <translation>
            <numerusform>タイミングの変更でノーツ%n個が最大%1にずれます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These notes need %n columns, and this chart has %1.</source>
        <translation>
            <numerusform>これらのノーツには%n列必要ですが、この譜面は%1列です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n keys (CircleSize), and a simfile takes from 1 to 16.</source>
        <translation>
            <numerusform>キー数（CircleSize）が%nですが、譜面ファイルで使えるのは1～16です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This object needs %n values and has %1, so it takes no part.</source>
        <translation>
            <numerusform>このオブジェクトには値が%n個必要ですが、%1個のため動作しません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” takes %n values, and has %2.</source>
        <translation>
            <numerusform>「%1」に指定する値は%n個ですが、%2個になっています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %n files into the song’s folder?</source>
        <translation>
            <numerusform>%n個のファイルを曲のフォルダーにコピーしますか？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last notes of %n charts are now up to %1.</source>
        <translation>
            <numerusform>%n個の譜面で、最後のノーツが最大%1にずれました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;All %n Charts</source>
        <translation>
            <numerusform>全%n譜面(&amp;A)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Enter %Ln notes</source>
        <translation>
            <numerusform>ノーツ%Ln個を入力</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fall on others, the first at beat %1.</source>
        <comment>notes</comment>
        <translation>
            <numerusform>%Ln個がほかのノーツと重なります。最初は%1拍目です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notes</source>
        <translation>
            <numerusform>ノーツ%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln segments</source>
        <translation>
            <numerusform>セグメント%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the files could not be read. The list says why.</source>
        <translation>
            <numerusform>%n個のファイルを読み込めませんでした。理由は一覧に記載されています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial.  Space pauses, %1 rewinds, %2 starts again, Esc goes back.</source>
        <translation>試走中。Spaceで一時停止、%1で巻き戻し、%2でやり直し、Escで戻ります。</translation>
    </message>
    <message>
        <source>Trial.  %1 plays, %2 starts again from the pointer, Esc goes back.</source>
        <translation>試走中。%1でプレイ、%2でポインターの位置からやり直し、Escで戻ります。</translation>
    </message>
    <message>
        <source>Recording.  Space pauses, %1 rewinds, Esc stops.</source>
        <translation>記録中。Spaceで一時停止、%1で巻き戻し、Escで停止します。</translation>
    </message>
    <message>
        <source>Hold keys and press %1 for a frame.  %2 takes one back, Space runs, Esc stops.</source>
        <translation>キーを押したまま%1で1フレーム進みます。%2で1つ戻り、Spaceで再開、Escで停止します。</translation>
    </message>
    <message>
        <source>This demo has no level. You can still record and edit it.
Paste a level with %1 to see it played.</source>
        <translation>このデモにはステージがありませんが、記録や編集はできます。
%1でステージを貼り付けると、再生して確認できます。</translation>
    </message>
    <message>
        <source>An editor of step charts, themes and N demos. Example: footwork song.ssc</source>
        <translation>譜面、テーマ、Nのデモのエディターです。例：footwork song.ssc</translation>
    </message>
    <message>
        <source>Select songs to edit their tags together; %1 selects all. Double-click one to open it.</source>
        <translation>曲を選択すると、タグをまとめて編集できます（%1ですべて選択）。ダブルクリックで曲を開きます。</translation>
    </message>
    <message numerus="yes">
        <source>%n songs. What you type goes to all of them.</source>
        <translation>
            <numerusform>%n曲を選択中です。入力内容はすべての曲に適用されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>エラー%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>警告%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes</source>
        <comment>the mildest problems</comment>
        <translation>
            <numerusform>注記%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>The language changes when Footwork next starts.</source>
        <translation>言語は次回Footworkを起動したときに切り替わります。</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>今すぐ再起動(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後で(&amp;L)</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>言語(&amp;U)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>The command or message to play</source>
        <translation>再生するコマンドまたはメッセージ</translation>
    </message>
    <message>
        <source>The preview ignores “%1”.</source>
        <translation>プレビューでは「%1」は無視されます。</translation>
    </message>
    <message>
        <source>there is no kind of actor “%1”</source>
        <translation>「%1」という種類のアクターはありません</translation>
    </message>
    <message>
        <source>The theme has no metric %1.</source>
        <translation>テーマにメトリック%1がありません。</translation>
    </message>
    <message>
        <source>The theme has no text %1.</source>
        <translation>テーマにテキスト%1がありません。</translation>
    </message>
    <message>
        <source>The theme has no file “%1”.</source>
        <translation>テーマにファイル「%1」がありません。</translation>
    </message>
    <message>
        <source>The preview cannot draw this kind of actor.</source>
        <translation>この種類のアクターはプレビューで描画できません。</translation>
    </message>
    <message>
        <source>The preview cannot draw into a texture.</source>
        <translation>プレビューではテクスチャへの描画はできません。</translation>
    </message>
    <message>
        <source>The game itself draws this.</source>
        <translation>これはゲーム本体が描画します。</translation>
    </message>
    <message>
        <source>The file returns no actor.</source>
        <translation>ファイルがアクターを返しません。</translation>
    </message>
    <message>
        <source>--generate takes one of: %1.</source>
        <translation>--generate には次のいずれかを指定します：%1。</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>サウンドデバイスが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Its unsaved edits could not be read.</source>
        <translation>未保存の編集内容を読み込めませんでした。</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>読み取り専用です</translation>
    </message>
    <message>
        <source>its folder is not there</source>
        <translation>フォルダーがありません</translation>
    </message>
    <message>
        <source>&amp;Number Notes by Their Snap</source>
        <translation>ノーツにスナップの数字を表示(&amp;N)</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>変換中…</translation>
    </message>
    <message>
        <source>The folder could not be made.</source>
        <translation>フォルダーを作成できませんでした。</translation>
    </message>
    <message>
        <source>An editor of StepMania charts and themes, and of N demos.</source>
        <translation>StepManiaの譜面とテーマ、Nのデモのエディターです。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>GNU General Public Licenseバージョン3以降に基づくフリーソフトウェアです。いかなる保証もありません。</translation>
    </message>
    <message>
        <source>The Spanish, Japanese and Korean texts are machine translations, and may be wrong.</source>
        <translation>スペイン語、日本語、韓国語のテキストは機械翻訳のため、誤りを含むことがあります。</translation>
    </message>
    <message>
        <source>It runs on Qt %1.</source>
        <translation>Qt %1で動作しています。</translation>
    </message>
    <message>
        <source>About Footwork</source>
        <translation>Footworkについて</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Shortcut Sheet</source>
        <translation>ショートカット一覧(&amp;S)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>コマンドを検索(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;About Footwork</source>
        <translation>Footworkについて(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln more line(s))</source>
        <translation>
            <numerusform>（ほか%Ln行）</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more changes than can be shown.</source>
        <translation>変更が多すぎるため、すべては表示できません。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>Only the line ends differ.</source>
        <translation>違いは改行コードだけです。</translation>
    </message>
    <message>
        <source>Go to a panel first, or double-click its tab or title.</source>
        <translation>先にパネルへ移動するか、パネルのタブかタイトルをダブルクリックしてください。</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Panel</source>
        <translation>次のパネルへ移動(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the &amp;Previous Panel</source>
        <translation>前のパネルへ移動(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Float or Dock This Panel</source>
        <translation>このパネルを切り離す／ドッキング(&amp;F)</translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; could not be opened.</source>
        <translation>サウンドデバイス「%1」を開けませんでした。</translation>
    </message>
    <message>
        <source>The sound device was lost.</source>
        <translation>サウンドデバイスとの接続が切れました。</translation>
    </message>
    <message>
        <source>A file of this kind may have at most %1 MB.</source>
        <translation>この種類のファイルは%1 MBまでです。</translation>
    </message>
    <message>
        <source>A theme&apos;s file may have at most %L1 lines.</source>
        <translation>テーマのファイルは%L1行までです。</translation>
    </message>
    <message>
        <source>In %1, the notes on beat %2 change between judged and not judged.</source>
        <translation>%1では、%2拍目のノーツの判定の有無が変わります。</translation>
    </message>
    <message>
        <source>The game leaves out steps in small letters. Write them in capitals.</source>
        <translation>ゲームは小文字のステップを無視します。大文字で書いてください。</translation>
    </message>
    <message>
        <source>An import may join at most %L1 files of one folder.</source>
        <translation>インポートで結合できるファイルは、1つのフォルダーにつき%L1個までです。</translation>
    </message>
    <message>
        <source>An import may join at most %L1 MB of files from one folder.</source>
        <translation>インポートで結合できるファイルは、1つのフォルダーにつき%L1 MBまでです。</translation>
    </message>
    <message>
        <source>This timing point has too many values. A number in it may have a comma for its point.</source>
        <translation>このタイミングポイントは値が多すぎます。小数点がカンマになっている可能性があります。</translation>
    </message>
    <message>
        <source>The game stops reading the number at this comma. Use a decimal point.</source>
        <translation>ゲームはこのカンマで数値の読み取りをやめます。小数点にはピリオドを使ってください。</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 tags, with %L2 fields between colons.</source>
        <translation>譜面ファイルのタグは%L1個まで、コロンで区切るフィールドは%L2個までです。</translation>
    </message>
    <message>
        <source>A tag other than notes and segments may have at most %L1 bytes.</source>
        <translation>ノーツとセグメント以外のタグは%L1バイトまでです。</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 segments.</source>
        <translation>譜面ファイルのセグメントは%L1個までです。</translation>
    </message>
    <message>
        <source>A simfile&apos;s segments may have at most %L1 values.</source>
        <translation>譜面ファイルのセグメントの値は%L1個までです。</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 notes.</source>
        <translation>譜面ファイルのノーツは%L1個までです。</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 lines of notes.</source>
        <translation>譜面ファイルのノーツは%L1行までです。</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 charts.</source>
        <translation>譜面ファイルの譜面は%L1個までです。</translation>
    </message>
    <message>
        <source>The game takes the spaces around this name for part of it.</source>
        <translation>ゲームはこの名前の前後の空白も名前の一部とみなします。</translation>
    </message>
    <message>
        <source>Miss</source>
        <comment>combo field</comment>
        <translation>ミス</translation>
    </message>
    <message>
        <source>The file is in UTF-16, and levels are edited as UTF-8.</source>
        <translation>このファイルはUTF-16ですが、ステージはUTF-8で編集します。</translation>
    </message>
    <message>
        <source>A list may have at most %L1 levels.</source>
        <translation>リストのステージは%L1個までです。</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, at which StepMania and ITGmania fail to read it.</source>
        <translation>ファイルの先頭にバイトオーダーマークがあり、StepManiaとITGmaniaは読み込みに失敗します。</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>マークを削除</translation>
    </message>
    <message>
        <source>The game takes a value for a function only if its very first character is %.</source>
        <translation>ゲームが値を関数とみなすのは、最初の文字が%の場合だけです。</translation>
    </message>
    <message>
        <source>The game stops reading the number at this comma.</source>
        <translation>ゲームはこのカンマで数値の読み取りをやめます。</translation>
    </message>
    <message>
        <source>A scene may have at most %L1 particles and tiles.</source>
        <translation>シーンのパーティクルとタイルは%L1個までです。</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>time signature</comment>
        <translation>拍子</translation>
    </message>
    <message>
        <source>No actor here has the command “%1”.</source>
        <translation>コマンド「%1」を持つアクターはここにありません。</translation>
    </message>
    <message>
        <source>If you save over it, its version is kept only under File › Earlier Versions.</source>
        <translation>上書き保存すると、その版は「ファイル › 以前のバージョン」にだけ残ります。</translation>
    </message>
    <message>
        <source>Export This Frame…</source>
        <translation>このフレームをエクスポート…</translation>
    </message>
    <message>
        <source>Not all of %1 was saved.</source>
        <translation>%1の一部は保存されませんでした。</translation>
    </message>
    <message>
        <source>The game cannot read this value for “%1”.</source>
        <translation>ゲームは「%1」のこの値を読み取れません。</translation>
    </message>
    <message>
        <source>This folder has simfiles of more than one name. The game loads at most one of them.</source>
        <translation>このフォルダーには名前の異なる譜面ファイルが複数あります。ゲームが読み込むのは多くても1つです。</translation>
    </message>
    <message>
        <source>This is a new, empty song. The folder already has %1.</source>
        <translation>これは新しい空の曲です。フォルダーにはすでに%1があります。</translation>
    </message>
    <message>
        <source>Open That</source>
        <translation>そちらを開く</translation>
    </message>
    <message>
        <source>Save %1 first?</source>
        <translation>先に%1を保存しますか?</translation>
    </message>
    <message>
        <source>&amp;Leave the Changes Out</source>
        <translation>変更を含めない(&amp;L)</translation>
    </message>
    <message>
        <source>No steps. Type one: linear,0.5</source>
        <translation>ステップがありません。入力例：linear,0.5</translation>
    </message>
    <message>
        <source>No steps. Type one: self:linear(0.5)</source>
        <translation>ステップがありません。入力例：self:linear(0.5)</translation>
    </message>
    <message>
        <source>The song is in the zip without any music.</source>
        <translation>この曲は音源なしでzipに入っています。</translation>
    </message>
    <message>
        <source>A sample rate of %1 Hz is not supported. The limit is %2 Hz.</source>
        <translation>サンプルレート%1 Hzには対応していません。上限は%2 Hzです。</translation>
    </message>
    <message>
        <source>It has no chart of a type that StepMania 5.1 plays.</source>
        <translation>StepMania 5.1でプレイできる種類の譜面がありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s) changed</source>
        <translation>
            <numerusform>%Ln 個のタイルを変更</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) added</source>
        <translation>
            <numerusform>%Ln 個のオブジェクトを追加</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) removed</source>
        <translation>
            <numerusform>%Ln 個のオブジェクトを削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) moved, changed or replaced</source>
        <translation>
            <numerusform>%Ln 個のオブジェクトを移動、変更または置換</numerusform>
        </translation>
    </message>
    <message>
        <source>The level&apos;s text changed</source>
        <translation>ステージのテキストを変更</translation>
    </message>
    <message>
        <source>Demo added</source>
        <translation>デモを追加</translation>
    </message>
    <message>
        <source>Demo removed</source>
        <translation>デモを削除</translation>
    </message>
    <message>
        <source>The demo string changed</source>
        <translation>デモ文字列を変更</translation>
    </message>
    <message>
        <source>The demo differs from frame %1</source>
        <translation>デモはフレーム %1 から異なります</translation>
    </message>
    <message>
        <source>Name changed from “%1” to “%2”</source>
        <translation>名前を「%1」から「%2」に変更</translation>
    </message>
    <message>
        <source>Author changed from “%1” to “%2”</source>
        <translation>作者を「%1」から「%2」に変更</translation>
    </message>
    <message>
        <source>Type changed from “%1” to “%2”</source>
        <translation>タイプを「%1」から「%2」に変更</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>ステージ %1</translation>
    </message>
    <message>
        <source>Level added</source>
        <translation>ステージを追加</translation>
    </message>
    <message>
        <source>Level removed</source>
        <translation>ステージを削除</translation>
    </message>
    <message>
        <source>Another choice has this name.</source>
        <translation>別の選択肢がこの名前を使っています。</translation>
    </message>
    <message numerus="yes">
        <source>%n chart(s) kept their own timing. Set it with --chart.</source>
        <translation>
            <numerusform>%n個の譜面は個別タイミングのままです。--chartで設定してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes one tag in place. The rest stays, except that the notes follow a new STEPSTYPE.</source>
        <translation>タグを1つ直接変更します。ほかは変更しませんが、STEPSTYPEを変えるとノートもそれに合わせます。</translation>
    </message>
</context>
<context>
    <name>footwork::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>This song has no charts yet.
Add one with + in the Charts panel.</source>
        <translation>この曲にはまだ譜面がありません。
譜面一覧パネルの + で追加してください。</translation>
    </message>
    <message>
        <source>This is the song’s timing.
Choose a chart to see notes.</source>
        <translation>これは曲のタイミングです。
ノーツを見るには譜面を選んでください。</translation>
    </message>
    <message>
        <source>The game does not know this chart’s type.
Its notes stay in the file as they are.</source>
        <translation>ゲームが対応していないタイプの譜面です。
ノーツはファイルにそのまま残ります。</translation>
    </message>
    <message>
        <source>Digit keys place notes. Hold one
and move to draw a hold.
%1 and %2 move, %3 plays.</source>
        <translation>数字キーでノーツを配置します。
押したまま移動するとホールドになります。
%1と%2で移動、%3で再生します。</translation>
    </message>
</context>
<context>
    <name>footwork::TimingBar</name>
    <message>
        <source>Song timing</source>
        <translation>曲のタイミング</translation>
    </message>
    <message>
        <source>The timing of all charts that have none of their own</source>
        <translation>個別のタイミングを持たない全譜面に共通のタイミング</translation>
    </message>
    <message>
        <source>Chart timing</source>
        <translation>譜面のタイミング</translation>
    </message>
    <message>
        <source>Timing for this chart alone</source>
        <translation>この譜面だけのタイミング</translation>
    </message>
    <message>
        <source>No chart</source>
        <translation>譜面なし</translation>
    </message>
    <message>
        <source>This chart has its own timing.</source>
        <translation>この譜面には個別のタイミングがあります。</translation>
    </message>
    <message>
        <source>The next timing edit gives this chart its own copy.</source>
        <translation>次にタイミングを編集すると、この譜面用のコピーが作られます。</translation>
    </message>
    <message>
        <source>Used by %1 of %2 charts.</source>
        <translation>%2譜面中%1譜面で使用されています。</translation>
    </message>
    <message>
        <source>Give the chart its own timing</source>
        <translation>譜面に個別のタイミングを設定</translation>
    </message>
</context>
<context>
    <name>footwork::TransportBar</name>
    <message>
        <source>Transport</source>
        <translation>再生コントロール</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>再生／一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Keep the Pitch at Other Rates</source>
        <translation>速度を変えてもピッチを保つ(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>遅く(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>速く(&amp;F)</translation>
    </message>
    <message>
        <source>Volume &amp;Up</source>
        <translation>音量を上げる(&amp;U)</translation>
    </message>
    <message>
        <source>Volume &amp;Down</source>
        <translation>音量を下げる(&amp;D)</translation>
    </message>
    <message>
        <source>Tick Volume and L&amp;atency…</source>
        <translation>アシスト音の音量と遅延(&amp;A)…</translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>音源の音量</translation>
    </message>
    <message>
        <source>Tick volume</source>
        <translation>アシスト音の音量</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>Raise the latency if you hear a note after it crosses the line, as with wireless headphones. It never changes a chart.</source>
        <translation>ワイヤレスヘッドホンなどで、ノーツがラインを過ぎてから音が聞こえる場合は、遅延を大きくしてください。譜面が変更されることはありません。</translation>
    </message>
    <message>
        <source>Tick volume and latency</source>
        <translation>アシスト音の音量と遅延</translation>
    </message>
</context>
<context>
    <name>footwork::VersionsWindow</name>
    <message>
        <source>Each save adds a version here.</source>
        <translation>保存するたびに、ここにバージョンが追加されます。</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Earlier Versions of %1</source>
        <translation>%1の以前のバージョン</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Restoring is an edit: you can undo it, and the file changes only when you save.</source>
        <translation>復元は編集の1つです。元に戻すことができ、保存するまでファイルは変更されません。</translation>
    </message>
    <message>
        <source>%1, the file as it is now</source>
        <translation>%1（現在のファイル）</translation>
    </message>
    <message>
        <source>This version is the same as what you have open.</source>
        <translation>このバージョンは、開いている内容と同じです。</translation>
    </message>
    <message>
        <source>From this version (−) to what you have open (+):</source>
        <translation>このバージョン（−）から、開いている内容（+）への変更：</translation>
    </message>
    <message>
        <source>Restore the version of %1</source>
        <translation>%1のバージョンを復元</translation>
    </message>
</context>
<context>
    <name>footwork::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Change Keys…</source>
        <translation>キー設定を変更…</translation>
    </message>
    <message>
        <source>&amp;Light Scheme</source>
        <translation>ライト配色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Saving changes only the bytes that you edit.</source>
        <translation>保存で変更されるのは、編集した部分のバイトだけです。</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規作成(&amp;N)</translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation>サンプル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Next &amp;Tab</source>
        <translation>次のタブ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>前のタブ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Reopen Files at Start</source>
        <translation>起動時に前回のファイルを開く</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>以前のバージョン(&amp;V)…</translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoDocument</name>
    <message>
        <source>Add a level</source>
        <translation>ステージを追加</translation>
    </message>
    <message>
        <source>Remove the level “%1”</source>
        <translation>ステージ「%1」を削除</translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation>ステージ名を変更</translation>
    </message>
    <message>
        <source>Set the level&apos;s author</source>
        <translation>ステージの作者を設定</translation>
    </message>
    <message>
        <source>Set the level&apos;s type</source>
        <translation>ステージのタイプを設定</translation>
    </message>
    <message>
        <source>The demo string has an error. Correct it or clear it first.</source>
        <translation>デモ文字列にエラーがあります。先に修正するか消去してください。</translation>
    </message>
    <message>
        <source>A demo can have at most %L1 frames.</source>
        <translation>デモは最大%L1フレームです。</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>ステージ%1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoEditor</name>
    <message>
        <source>Levels</source>
        <translation>ステージ一覧</translation>
    </message>
    <message>
        <source>Level Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作設定</translation>
    </message>
    <message>
        <source>Recording inserts</source>
        <translation>挿入で記録中</translation>
    </message>
    <message>
        <source>Recording overwrites</source>
        <translation>上書きで記録中</translation>
    </message>
    <message>
        <source>Next take will insert</source>
        <translation>次のテイクは挿入</translation>
    </message>
    <message>
        <source>Next take will overwrite</source>
        <translation>次のテイクは上書き</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>フレーム %1/%2</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>%1 to %2 selected</source>
        <translation>%1～%2を選択中</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>ステージ(&amp;L)</translation>
    </message>
    <message>
        <source>Text with an error was not saved: %1. Everything else was.</source>
        <translation>エラーのあるテキストは保存されませんでした：%1。それ以外はすべて保存しました。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2の%1</translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoStringBox</name>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>past the end</source>
        <translation>末尾より後</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>合計</translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelInspector</name>
    <message>
        <source>To place: %1</source>
        <translation>配置するもの：%1</translation>
    </message>
    <message>
        <source>%1 × %2 tiles, objects: %3</source>
        <translation>%1 × %2タイル、オブジェクト%3個</translation>
    </message>
    <message>
        <source>%1 (object %2 of %3)</source>
        <translation>%1（オブジェクト %2/%3）</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>オブジェクト%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelList</name>
    <message>
        <source>demo</source>
        <translation>デモ</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>ステージなし</translation>
    </message>
    <message>
        <source>Unnamed level</source>
        <translation>無題のステージ</translation>
    </message>
    <message>
        <source>Search names and authors</source>
        <translation>名前と作者を検索</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>一致するステージはありません。</translation>
    </message>
    <message>
        <source>Add a &amp;New Level to the File</source>
        <translation>ファイルに新しいステージを追加(&amp;N)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Rename the &amp;Level</source>
        <translation>ステージ名を変更(&amp;L)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前変更</translation>
    </message>
    <message>
        <source>Remove the Level from the File</source>
        <translation>ファイルからステージを削除</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ一覧</translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelView</name>
    <message>
        <source>Level</source>
        <translation>ステージ</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Palette</name>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>斜め</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>凹面</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>凸面</translation>
    </message>
    <message>
        <source>Thin gentle slope</source>
        <translation>薄い緩斜面</translation>
    </message>
    <message>
        <source>Thick gentle slope</source>
        <translation>厚い緩斜面</translation>
    </message>
    <message>
        <source>Thin steep slope</source>
        <translation>薄い急斜面</translation>
    </message>
    <message>
        <source>Thick steep slope</source>
        <translation>厚い急斜面</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>半分</translation>
    </message>
</context>
<context>
    <name>footwork::demo::PianoRoll</name>
    <message>
        <source>Piano roll</source>
        <translation>ピアノロール</translation>
    </message>
    <message>
        <source>no keyboard could play this jump</source>
        <translation>このジャンプはキーボードでは入力できません</translation>
    </message>
    <message>
        <source>Pointing at %1.</source>
        <translation>ポインター位置：%1。</translation>
    </message>
    <message>
        <source>Pointing at %1: %2.</source>
        <translation>ポインター位置：%1（%2）。</translation>
    </message>
    <message>
        <source>Drag to paint or move, right-drag to erase, Shift+drag to select.</source>
        <translation>ドラッグで描画または移動、右ドラッグで消去、Shift+ドラッグで選択します。</translation>
    </message>
    <message>
        <source>Drag in the ruler to scrub, or just under it to select.</source>
        <translation>ルーラーのドラッグで再生位置を動かし、そのすぐ下のドラッグで選択します。</translation>
    </message>
</context>
<context>
    <name>footwork::demo::RecordProblems</name>
    <message>
        <source>In %1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Recorder</name>
    <message>
        <source>The run is over before the first key is read, so there is nothing to record.</source>
        <translation>最初のキーが読み取られる前にプレイが終わるため、記録するものがありません。</translation>
    </message>
    <message>
        <source>Record from frame %1</source>
        <translation>フレーム%1から記録</translation>
    </message>
    <message>
        <source>The run has not been worked out this far yet.</source>
        <translation>プレイはまだこの位置まで計算されていません。</translation>
    </message>
</context>
<context>
    <name>footwork::demo::RoutePanel</name>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>to the exit</source>
        <translation>出口まで</translation>
    </message>
    <message>
        <source>to a spot</source>
        <translation>指定地点まで</translation>
    </message>
    <message>
        <source>with all the gold</source>
        <translation>ゴールド全回収</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>改善対象</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>the score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>&amp;Goals and Limits</source>
        <translation>目標と制限(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>ルート(&amp;R)</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>ルート</translation>
    </message>
    <message>
        <source>&amp;Find a Route</source>
        <translation>ルートを探索(&amp;F)</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Find a Route from the &amp;Playhead</source>
        <translation>再生位置からルートを探索(&amp;P)</translation>
    </message>
    <message>
        <source>Pick a Spot to &amp;Reach</source>
        <translation>目標地点を指定(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Improve the Run</source>
        <translation>プレイを改善(&amp;I)</translation>
    </message>
    <message>
        <source>Whole Run</source>
        <translation>プレイ全体</translation>
    </message>
    <message>
        <source>Improve the S&amp;election</source>
        <translation>選択範囲を改善(&amp;E)</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択範囲</translation>
    </message>
    <message>
        <source>&amp;Stop Searching</source>
        <translation>探索を停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Use the Result</source>
        <translation>結果を使用(&amp;U)</translation>
    </message>
    <message>
        <source>Use as the Demo</source>
        <translation>デモとして使用</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Find a route</source>
        <translation>ルート探索</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>改善</translation>
    </message>
    <message>
        <source>Search for up to</source>
        <translation>探索時間の上限</translation>
    </message>
    <message>
        <source>From Playhead</source>
        <translation>再生位置から</translation>
    </message>
    <message>
        <source>From Frame %1</source>
        <translation>フレーム%1から</translation>
    </message>
    <message>
        <source>What a search finds becomes a new take, and the demo stays as it is.</source>
        <translation>探索結果は新しいテイクになり、デモは変更されません。</translation>
    </message>
    <message>
        <source>Click the spot in the level, or press Esc.</source>
        <translation>ステージ内の地点をクリックするか、Escを押してください。</translation>
    </message>
    <message>
        <source>The spot is set. Search from the start, or from the playhead.</source>
        <translation>地点を設定しました。最初から、または再生位置から探索してください。</translation>
    </message>
    <message>
        <source>Use the search&apos;s result</source>
        <translation>探索結果を使用</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>searching</comment>
        <translation>中止</translation>
    </message>
</context>
<context>
    <name>footwork::demo::RouteSearch</name>
    <message>
        <source>The level has changed, so the search was stopped.</source>
        <translation>ステージが変更されたため、探索を停止しました。</translation>
    </message>
    <message>
        <source>It is kept under Takes.</source>
        <translation>「テイク」に残してあります。</translation>
    </message>
    <message>
        <source>No better run was found in %1 s. There may still be one.</source>
        <translation>%1秒ではより良いプレイが見つかりませんでした。まだ見つかる可能性はあります。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>Reached the spot on frame %1.</source>
        <translation>フレーム%1で目標地点に到達しました。</translation>
    </message>
    <message>
        <source>The demo took until frame %1.</source>
        <translation>デモではフレーム%1までかかっていました。</translation>
    </message>
    <message>
        <source>The demo scored %1.</source>
        <translation>デモのスコアは%1でした。</translation>
    </message>
    <message>
        <source>All gold</source>
        <translation>ゴールド全回収</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>タイム短縮</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>スコア改善</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>指定地点</translation>
    </message>
    <message>
        <source>%1, %2 s</source>
        <translation>%1、%2秒</translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: search again, for longer or from an earlier frame.</source>
        <translation>%1秒ではルートが見つかりませんでした。まだ見つかる可能性はあります。時間を延ばすか、もっと前のフレームから探索し直してください。</translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: search again, for longer.</source>
        <translation>%1秒ではルートが見つかりませんでした。まだ見つかる可能性はあります。時間を延ばして探索し直してください。</translation>
    </message>
    <message>
        <source>Frames played: %L1.</source>
        <translation>試行フレーム数：%L1。</translation>
    </message>
    <message>
        <source>Runs tried: %L1.</source>
        <translation>試行プレイ数：%L1。</translation>
    </message>
</context>
<context>
    <name>footwork::demo::SourceBox</name>
    <message>
        <source>“%1” would end the record here.</source>
        <translation>「%1」があると、レコードがここで終わってしまいます。</translation>
    </message>
    <message>
        <source>Demo string</source>
        <translation>デモ文字列</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>ステージテキスト</translation>
    </message>
    <message>
        <source>The demo string</source>
        <translation>デモ文字列</translation>
    </message>
    <message>
        <source>Paste or type tiles|objects</source>
        <translation>「タイル|オブジェクト」を貼り付けるか入力</translation>
    </message>
    <message>
        <source>Too long to show here. It can still be copied and saved.</source>
        <translation>長すぎるため、ここには表示できません。コピーや保存はできます。</translation>
    </message>
    <message>
        <source>Type in the demo string</source>
        <translation>デモ文字列に入力</translation>
    </message>
    <message>
        <source>Type in the level</source>
        <translation>ステージテキストに入力</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>%1文字目：%2</translation>
    </message>
    <message>
        <source>%1 Esc here takes your typing back.</source>
        <translation>%1 ここでEscを押すと入力を取り消せます。</translation>
    </message>
    <message>
        <source>This text is older than your last change. Enter uses it anyway, and Esc takes it back.</source>
        <translation>このテキストは最後の変更より古いものです。Enterでそのまま使い、Escで取り消します。</translation>
    </message>
</context>
<context>
    <name>footwork::demo::TakeList</name>
    <message>
        <source>%1 s long</source>
        <translation>長さ%1秒</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>died</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Each recording is kept here. Tick a take to see it run as a ghost.</source>
        <translation>記録はすべてここに残ります。テイクにチェックを付けると、ゴーストとして表示されます。</translation>
    </message>
    <message>
        <source>&amp;Keep Demo as Take</source>
        <translation>デモをテイクとして残す(&amp;K)</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>&amp;Use Take</source>
        <translation>テイクを使用(&amp;U)</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Make this take the demo</source>
        <translation>このテイクをデモにします</translation>
    </message>
    <message>
        <source>Sp&amp;lice Take In</source>
        <translation>テイクを継ぎ合わせる(&amp;L)</translation>
    </message>
    <message>
        <source>Splice</source>
        <translation>継ぐ</translation>
    </message>
    <message>
        <source>Take the selected frames from this take, or all from the playhead on</source>
        <translation>選択したフレーム、または再生位置以降のすべてを、このテイクから取り込みます</translation>
    </message>
    <message>
        <source>Delete Take</source>
        <translation>テイクを削除</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete this take</source>
        <translation>このテイクを削除します</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Tick for a ghost. Double-click to rename.</source>
        <translation>チェックでゴーストを表示、ダブルクリックで名前を変更します。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1を使用</translation>
    </message>
    <message>
        <source>Nothing to splice: “%1” has no other frames there.</source>
        <translation>継ぎ合わせるものがありません。「%1」のその範囲に異なるフレームはありません。</translation>
    </message>
    <message>
        <source>Splice %1 in at frame %2</source>
        <translation>フレーム%2に%1を継ぎ合わせる</translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation>「%1」を削除しました。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Keep the demo as a take</source>
        <translation>デモをテイクとして残します</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>テイク</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Takes</name>
    <message>
        <source>It is damaged, or from a newer Footwork, and is left as it is.</source>
        <translation>破損しているか、新しいバージョンのFootworkで作られたものなので、そのままにしてあります。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>テイク%1</translation>
    </message>
    <message>
        <source>Before recording</source>
        <translation>記録前</translation>
    </message>
    <message>
        <source>The take was not deleted: %1</source>
        <translation>テイクは削除されませんでした：%1</translation>
    </message>
    <message>
        <source>The take %1 was not read. %2</source>
        <translation>テイク%1を読み込めませんでした。%2</translation>
    </message>
    <message>
        <source>“%1” could not be stored in %2, and lasts only while this level is shown. %3</source>
        <translation>「%1」を%2に保存できなかったため、このステージを表示している間しか残りません。%3</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Toolbox</name>
    <message>
        <source>Snap</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Centres of cells</source>
        <translation>セルの中心</translation>
    </message>
    <message>
        <source>Half cells</source>
        <translation>1/2セル</translation>
    </message>
    <message>
        <source>Quarter cells</source>
        <translation>1/4セル</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Trial</name>
    <message>
        <source>The ninja would not last a frame there. Point at open air.</source>
        <translation>その場所では忍者は1フレームも生きられません。何もない空間にポインターを合わせてください。</translation>
    </message>
</context>
<context>
    <name>footwork::demo::VerdictBar</name>
    <message>
        <source>The demo string has an error, and cannot be played.</source>
        <translation>デモ文字列にエラーがあるため、再生できません。</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>記録中…</translation>
    </message>
    <message>
        <source>Trim Spare Frames (%1)</source>
        <translation>余分なフレームを削除（%1）</translation>
    </message>
    <message>
        <source>Add Idle Frames to Finish (%1)</source>
        <translation>クリアまで無入力フレームを追加（%1）</translation>
    </message>
    <message>
        <source>Frames that no keyboard could play: %1.</source>
        <translation>キーボードでは入力できないフレーム：%1。</translation>
    </message>
    <message>
        <source>Differs from Frame %1</source>
        <translation>フレーム%1から相違</translation>
    </message>
    <message>
        <source>Before the level was edited: %1</source>
        <translation>ステージの編集前：%1</translation>
    </message>
    <message>
        <source>Same run as before.</source>
        <translation>プレイは以前と同じです。</translation>
    </message>
    <message>
        <source>A trial: the ninja is moved, and all else starts afresh. It is not a demo, and is not kept.</source>
        <translation>試走です。忍者の位置だけを移し、ほかはすべて初期状態から始まります。デモではないため、保存されません。</translation>
    </message>
    <message>
        <source>The trial ended on frame %1: %2. The demo is untouched.</source>
        <translation>試走はフレーム%1で終わりました：%2。デモは変更されていません。</translation>
    </message>
    <message>
        <source>The trial finished on frame %1. That is no proof: a demo begins at the level&apos;s start.</source>
        <translation>試走はフレーム%1でクリアしました。ただし、デモはステージのスタート地点から始まるため、クリアの証明にはなりません。</translation>
    </message>
    <message numerus="yes">
        <source>A demo of %n frames, with no level to play it on.</source>
        <translation>
            <numerusform>%nフレームのデモです。再生するステージがありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>No demo yet. Press %1 to record one, %2 to find a route, or %3 to try the level.</source>
        <translation>デモはまだありません。%1で記録、%2でルート探索、%3でステージの試走ができます。</translation>
    </message>
    <message>
        <source>No demo yet. Press %1 to play and record one, %2 to find a route, or paint keys below.</source>
        <translation>デモはまだありません。%1でプレイして記録するか、%2でルートを探索するか、下にキー入力を描いてください。</translation>
    </message>
    <message>
        <source>Working out the run: frame %L1 of %L2…</source>
        <translation>プレイを計算中：フレーム %L1/%L2…</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Workbench</name>
    <message>
        <source>Select some tiles or objects first. The ninja is not copied.</source>
        <translation>先にタイルかオブジェクトを選択してください。忍者はコピーされません。</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>時計回りに回転</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>反時計回りに回転</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Delete from the level</source>
        <translation>ステージから削除</translation>
    </message>
    <message>
        <source>A level needs its ninja. Move it instead.</source>
        <translation>ステージには忍者が必要です。代わりに移動してください。</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微調整</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ActorView</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Put the cursor in a group with lines such as LogoX or LogoOnCommand, or choose a screen in the outline.</source>
        <translation>LogoXやLogoOnCommandなどの行があるグループにカーソルを置くか、アウトラインで画面を選んでください。</translation>
    </message>
    <message>
        <source>Add a [Layer1] with a File.</source>
        <translation>Fileを指定した[Layer1]を追加してください。</translation>
    </message>
    <message>
        <source>Return an actor, such as Def.Quad{}.</source>
        <translation>Def.Quad{} などのアクターを返してください。</translation>
    </message>
    <message>
        <source>On the first line, write the name of another of the theme’s files.</source>
        <translation>1行目に、テーマ内の別のファイルの名前を書いてください。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1を移動</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>%1を拡大縮小</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>%1を回転</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Caption</name>
    <message>
        <source>Show as…</source>
        <translation>表示方法…</translation>
    </message>
    <message>
        <source>Last good picture. %1</source>
        <translation>最後に正常だった表示です。%1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1内</translation>
    </message>
    <message>
        <source>Centred, having no X or Y of its own</source>
        <translation>XとYの指定がないため中央に表示</translation>
    </message>
    <message>
        <source>Its place is a guess</source>
        <translation>位置は推測</translation>
    </message>
    <message>
        <source>Actors: %1. %2 builds on this group, with more.</source>
        <translation>アクター：%1個。%2はこのグループを継承し、さらにアクターを追加しています。</translation>
    </message>
    <message>
        <source>Actors: %1. Click one to select it.</source>
        <translation>アクター：%1個。クリックで選択できます。</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ChoiceStrip</name>
    <message>
        <source>Choices in the preview</source>
        <translation>プレビューの選択肢</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ChoicesPanel</name>
    <message>
        <source>Choices</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Remove a choice</source>
        <translation>選択肢を削除</translation>
    </message>
    <message>
        <source>Add a Choice</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Remove the Choice</source>
        <translation>選択肢を削除</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>前へ移動</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>後ろへ移動</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Change the form of choices</source>
        <translation>選択肢の形式を変更</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Change a choice</source>
        <translation>選択肢を変更</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Reorder choices</source>
        <translation>選択肢を並べ替え</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Put the cursor in a screen&apos;s group.</source>
        <translation>画面のグループ内にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>[%1] has no choices. Pick a form to start a list.</source>
        <translation>[%1]には選択肢がありません。形式を選ぶとリストを作成できます。</translation>
    </message>
    <message>
        <source>A script has a part in this. Change it in the text.</source>
        <translation>これにはスクリプトが関わっています。テキストで変更してください。</translation>
    </message>
    <message>
        <source>The game lists every style of the game that is played.</source>
        <translation>プレイ中のゲームの全スタイルが一覧に表示されます。</translation>
    </message>
</context>
<context>
    <name>footwork::theme::FilmExport</name>
    <message>
        <source>Wait for %1, or cancel it, before the next export.</source>
        <translation>次のエクスポートの前に、%1の完了を待つか、キャンセルしてください。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1をエクスポート中</translation>
    </message>
    <message>
        <source>Export the Animation</source>
        <translation>アニメーションをエクスポート</translation>
    </message>
    <message>
        <source>GIF (%1)</source>
        <translation>GIF (%1)</translation>
    </message>
    <message>
        <source>MP4 video (%1)</source>
        <translation>MP4動画 (%1)</translation>
    </message>
    <message>
        <source>WebM video (%1)</source>
        <translation>WebM動画 (%1)</translation>
    </message>
    <message>
        <source>Numbered PNG frames (%1)</source>
        <translation>連番PNG (%1)</translation>
    </message>
    <message>
        <source>Replace the frames of that name?</source>
        <translation>同じ名前のフレームを置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換え(&amp;R)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1にエクスポートしました</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>何もエクスポートされませんでした。%1</translation>
    </message>
    <message>
        <source>Export This Frame</source>
        <translation>このフレームをエクスポート</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Focus</name>
    <message>
        <source>Override %1</source>
        <translation>%1をオーバーライド</translation>
    </message>
</context>
<context>
    <name>footwork::theme::GamePanel</name>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>From the file&apos;s name</source>
        <translation>ファイル名から判別</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>画像を選択</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>画像を選択</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Gesture</name>
    <message>
        <source>Finish the line first: the picture is still that of the last good text.</source>
        <translation>先に行を完成させてください。表示は、最後にエラーのなかったテキストのままです。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1を移動</translation>
    </message>
</context>
<context>
    <name>footwork::theme::MetricInspector</name>
    <message>
        <source>Value in force</source>
        <translation>有効な値</translation>
    </message>
    <message>
        <source>Choose a metric in the text or the outline to see where its value comes from.</source>
        <translation>テキストかアウトラインでメトリックを選ぶと、値の定義元が表示されます。</translation>
    </message>
    <message>
        <source>From [%1] of this theme, line %2.</source>
        <translation>このテーマの[%1]（%2行目）で定義されています。</translation>
    </message>
    <message>
        <source>From [%1] of the theme “%2”, %3 line %4.</source>
        <translation>テーマ「%2」の[%1]（%3の%4行目）で定義されています。</translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>value</comment>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>footwork::theme::MetricsView</name>
    <message>
        <source>Metrics</source>
        <translation>メトリック</translation>
    </message>
    <message>
        <source>Change a colour</source>
        <translation>色を変更</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Outline</name>
    <message>
        <source>No group or metric has such a name.</source>
        <translation>その名前のグループやメトリックはありません。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Go to a group or metric</source>
        <translation>グループやメトリックへ移動</translation>
    </message>
    <message>
        <source>Go to… (%1)</source>
        <translation>移動… (%1)</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ThemeDocument</name>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Type on line %1</source>
        <translation>%1行目に入力</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>UTF-8に変換</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ThemeEditor</name>
    <message>
        <source>Line %1, column %2</source>
        <translation>%1行、%2列</translation>
    </message>
    <message>
        <source>No theme</source>
        <translation>テーマなし</translation>
    </message>
    <message>
        <source>%1 of %2 s</source>
        <translation>%1/%2秒</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>フレーム%1</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Game State</source>
        <translation>ゲームの状態</translation>
    </message>
    <message>
        <source>C&amp;onvert to UTF-8</source>
        <translation>UTF-8に変換(&amp;O)</translation>
    </message>
    <message>
        <source>This file is part of %1. A change here affects every theme that falls back on it.</source>
        <translation>このファイルは%1の一部です。ここでの変更は、これをフォールバックにするすべてのテーマに影響します。</translation>
    </message>
</context>
<context>
    <name>footwork::theme::TweenTimeline</name>
    <message>
        <source>Tween timeline</source>
        <translation>トゥイーンのタイムライン</translation>
    </message>
    <message>
        <source>Each actor gets a track here.</source>
        <translation>ここにアクターごとのトラックが表示されます。</translation>
    </message>
    <message>
        <source>Drag the end to retime this step. Right-click to change its curve.</source>
        <translation>端をドラッグすると、このステップの時間を変更できます。右クリックでカーブを変更します。</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>表示／非表示</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>Retime %1</source>
        <translation>%1の時間を変更</translation>
    </message>
</context>
</TS>

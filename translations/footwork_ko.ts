<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>footwork::Application</name>
    <message>
        <source>%1 Your work is still here.</source>
        <translation>%1 작업 내용은 그대로 있습니다.</translation>
    </message>
    <message>
        <source>Something went wrong inside Footwork (%1), and the last step was not finished.</source>
        <translation>Footwork 내부에서 문제가 발생해(%1) 마지막 작업을 끝내지 못했습니다.</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that.</source>
        <translation>메모리가 부족해 작업을 끝내지 못했습니다.</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>알 수 없는 오류</translation>
    </message>
</context>
<context>
    <name>footwork::Audition</name>
    <message>
        <source>Sync to %1</source>
        <translation>%1에 싱크</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>%1–%2 BPM</source>
        <translation>%1–%2 BPM</translation>
    </message>
</context>
<context>
    <name>footwork::BackgroundPanel</name>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Other files, the game’s folder and its order of search</source>
        <translation>다른 파일, 게임 폴더, 검색 순서</translation>
    </message>
    <message>
        <source>Keep the last one to the end</source>
        <translation>마지막 배경을 끝까지 유지</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Double-click to place, or drag to a lane.</source>
        <translation>두 번 클릭해 배치하거나 레인으로 드래그하세요.</translation>
    </message>
    <message>
        <source>Drop a picture, movie or animation folder on the timeline.</source>
        <translation>이미지, 동영상 또는 애니메이션 폴더를 타임라인에 끌어다 놓으세요.</translation>
    </message>
</context>
<context>
    <name>footwork::BeatTool</name>
    <message>
        <source>No sound starts near this beat. Point at where it should be.</source>
        <translation>이 박 근처에서 시작하는 소리가 없습니다. 박이 있어야 할 위치를 가리키세요.</translation>
    </message>
    <message>
        <source>Remove the pin</source>
        <translation>고정 해제</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Click to pin or unpin the beat, or drag it onto a sound. Shift ignores onsets, and Ctrl takes later beats along.</source>
        <translation>클릭해 박을 고정하거나 해제하고, 드래그해 소리에 맞춥니다. Shift는 소리 시작점을 무시하고 Ctrl은 뒤의 박도 함께 옮깁니다.</translation>
    </message>
    <message>
        <source>Move the line</source>
        <translation>선 이동</translation>
    </message>
</context>
<context>
    <name>footwork::ChartDocument</name>
    <message>
        <source>%1 at beat %2</source>
        <translation>%2박의 %1</translation>
    </message>
    <message>
        <source>Choose File › Convert to .%1 first.</source>
        <translation>먼저 파일 › .%1(으)로 변환을 선택하세요.</translation>
    </message>
</context>
<context>
    <name>footwork::ChartEditor</name>
    <message>
        <source>Beat %1</source>
        <translation>%1박</translation>
    </message>
    <message>
        <source>Bar %1</source>
        <translation>%1마디</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>스냅 %1</translation>
    </message>
    <message>
        <source>Notes: %L1</source>
        <translation>노트: %L1</translation>
    </message>
    <message>
        <source>Placing for player %1</source>
        <translation>%1P 노트 배치 중</translation>
    </message>
    <message>
        <source>Decoding the music: %1</source>
        <translation>음악 디코딩 중: %1</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>미리 보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>이동(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>노트(&amp;N)</translation>
    </message>
    <message>
        <source>Patte&amp;rns</source>
        <translation>패턴(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>타이밍(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>채보(&amp;C)</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>채보 목록</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>라벨</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>생성</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>발판</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>채보</translation>
    </message>
    <message>
        <source>C&amp;onvert to .ssc</source>
        <translation>.ssc로 변환(&amp;O)</translation>
    </message>
    <message>
        <source>Saving writes %1, and leaves %2 as it is.</source>
        <translation>저장하면 %1 파일을 쓰고 %2 파일은 그대로 둡니다.</translation>
    </message>
</context>
<context>
    <name>footwork::ChartList</name>
    <message>
        <source>own timing</source>
        <translation>개별 타이밍</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>채보 목록</translation>
    </message>
    <message>
        <source>Song timing</source>
        <translation>곡 타이밍</translation>
    </message>
    <message>
        <source>without notes</source>
        <translation>노트 없음</translation>
    </message>
</context>
<context>
    <name>footwork::CodeEditor</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>자동 완성</translation>
    </message>
</context>
<context>
    <name>footwork::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>명령 입력</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>일치하는 명령이 없습니다.</translation>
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
        <translation>햇 ←</translation>
    </message>
    <message>
        <source>Hat →</source>
        <translation>햇 →</translation>
    </message>
    <message>
        <source>Hat ↑</source>
        <translation>햇 ↑</translation>
    </message>
    <message>
        <source>Hat ↓</source>
        <translation>햇 ↓</translation>
    </message>
    <message>
        <source>Pad ←</source>
        <translation>패드 ←</translation>
    </message>
    <message>
        <source>Pad →</source>
        <translation>패드 →</translation>
    </message>
    <message>
        <source>Pad ↑</source>
        <translation>패드 ↑</translation>
    </message>
    <message>
        <source>Pad ↓</source>
        <translation>패드 ↓</translation>
    </message>
    <message>
        <source>Stick ←</source>
        <translation>스틱 ←</translation>
    </message>
    <message>
        <source>Stick →</source>
        <translation>스틱 →</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>키보드</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>컨트롤러</translation>
    </message>
    <message>
        <source>None is plugged in.</source>
        <translation>연결된 장치가 없습니다.</translation>
    </message>
    <message>
        <source>Click, then press what should play this. Esc keeps it as it is.</source>
        <translation>클릭한 뒤 여기에 사용할 입력을 누르세요. Esc를 누르면 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>키를 누르세요…</translation>
    </message>
    <message>
        <source>Press a button…</source>
        <translation>버튼을 누르세요…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>footwork::Convention</name>
    <message>
        <source>The song is in %1, but its pack’s Pack.ini says %2. The game will play it 9 ms off.</source>
        <translation>곡은 %1인데 팩의 Pack.ini 설정은 %2입니다. 게임에서 9 ms 어긋나게 재생됩니다.</translation>
    </message>
    <message>
        <source>Convert the Song</source>
        <translation>곡 변환</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>%1로 변환</translation>
    </message>
    <message>
        <source>ITG sync</source>
        <translation>ITG 싱크</translation>
    </message>
    <message>
        <source>null sync</source>
        <translation>Null 싱크</translation>
    </message>
</context>
<context>
    <name>footwork::CueState</name>
    <message>
        <source>Attack</source>
        <translation>어택</translation>
    </message>
    <message>
        <source>Spellcard</source>
        <translation>스펠카드</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 편집</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
</context>
<context>
    <name>footwork::DensityView</name>
    <message>
        <source>Density graph</source>
        <translation>밀도 그래프</translation>
    </message>
    <message>
        <source>Notes per second in each measure, with streams in colour. Click to go there.</source>
        <translation>마디별 초당 노트 수이며 폭타는 색으로 표시됩니다. 클릭하면 그 위치로 이동합니다.</translation>
    </message>
</context>
<context>
    <name>footwork::DiffPanel</name>
    <message>
        <source>Saved File</source>
        <translation>저장된 파일</translation>
    </message>
    <message>
        <source>Other File…</source>
        <translation>다른 파일…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>비교 대상</translation>
    </message>
    <message>
        <source>the saved file</source>
        <translation>저장된 파일</translation>
    </message>
    <message>
        <source>No differences from %1.</source>
        <translation>%1 대비 차이가 없습니다.</translation>
    </message>
    <message>
        <source>Changes since %1:</source>
        <translation>%1 대비 변경 사항:</translation>
    </message>
    <message numerus="yes">
        <source>And %n more, which footwork-cli chart diff lists.</source>
        <translation>
            <numerusform>그 밖에 %n개가 더 있으며 footwork-cli chart diff로 볼 수 있습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::Document</name>
    <message>
        <source>Load changes from the disk</source>
        <translation>디스크에서 변경 사항 불러오기</translation>
    </message>
</context>
<context>
    <name>footwork::DraftKeeper</name>
    <message>
        <source>Save soon: your changes cannot be kept for recovery. %1</source>
        <translation>변경 사항을 복구용으로 보관할 수 없으니 곧 저장하세요. %1</translation>
    </message>
    <message>
        <source>Recover unsaved changes</source>
        <translation>저장하지 않은 변경 사항 복구</translation>
    </message>
    <message>
        <source>Your unsaved changes of %1 are back.</source>
        <translation>저장하지 않은 변경 사항(%1)을 복구했습니다.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Your unsaved changes of %1 are back, but the file has changed since. Undo shows it as it is now, and Save As keeps both.</source>
        <translation>저장하지 않은 변경 사항(%1)을 복구했지만 그 뒤에 파일이 바뀌었습니다. 실행 취소하면 현재 파일을 볼 수 있고, 다른 이름으로 저장하면 둘 다 유지됩니다.</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>변경 사항 버리기</translation>
    </message>
    <message>
        <source>Your unsaved changes of %1 are back, as a new document that needs a name.</source>
        <translation>저장하지 않은 변경 사항(%1)을 이름 없는 새 문서로 복구했습니다.</translation>
    </message>
</context>
<context>
    <name>footwork::Editor</name>
    <message>
        <source>Reopen with &amp;Encoding</source>
        <translation>인코딩을 지정해 다시 열기(&amp;E)</translation>
    </message>
    <message>
        <source>The controller “%1” was unplugged. Plug it in again, or go on with the keyboard.</source>
        <translation>“%1” 컨트롤러의 연결이 끊겼습니다. 다시 연결하거나 키보드로 계속하세요.</translation>
    </message>
    <message>
        <source>The preview cannot be drawn. You can still edit and save, and it returns as soon as OpenGL works.</source>
        <translation>미리 보기를 그릴 수 없습니다. 편집과 저장은 계속할 수 있으며 OpenGL이 작동하면 바로 다시 표시됩니다.</translation>
    </message>
    <message>
        <source>%1 Playback runs without sound until there is one.</source>
        <translation>%1 장치가 생길 때까지 소리 없이 재생합니다.</translation>
    </message>
</context>
<context>
    <name>footwork::ErrorPlot</name>
    <message>
        <source>Timing errors</source>
        <translation>타이밍 오차</translation>
    </message>
    <message>
        <source>Each step’s error along the song. The dashed line is their mean. Click to go there.</source>
        <translation>곡 진행에 따른 각 스텝의 오차입니다. 점선은 평균입니다. 클릭하면 그 위치로 이동합니다.</translation>
    </message>
    <message>
        <source>%1 ms early</source>
        <translation>%1 ms 빠름</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>%1 ms 느림</translation>
    </message>
</context>
<context>
    <name>footwork::FileWatch</name>
    <message>
        <source>Another program has changed this file. Your unsaved edits are still here.</source>
        <translation>다른 프로그램이 이 파일을 바꿨습니다. 저장하지 않은 편집 내용은 그대로 있습니다.</translation>
    </message>
    <message>
        <source>Load Its Version</source>
        <translation>바뀐 버전 불러오기</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>This file has been moved or deleted. Saving writes it again.</source>
        <translation>이 파일이 이동되었거나 삭제되었습니다. 저장하면 다시 만듭니다.</translation>
    </message>
    <message>
        <source>Another program has changed this file, and its version cannot be loaded. %1</source>
        <translation>다른 프로그램이 이 파일을 바꿨는데 그 버전을 불러올 수 없습니다. %1</translation>
    </message>
</context>
<context>
    <name>footwork::FindBar</name>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>바꿀 내용</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>대소문자 구분</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>닫기(Esc)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>모두 바꾸기</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>결과 없음</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1개 찾음</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>%1개 바꿈</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>이전 일치 항목</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>다음 일치 항목</translation>
    </message>
</context>
<context>
    <name>footwork::GamePanel</name>
    <message>
        <source>Speed mod</source>
        <translation>배속 방식</translation>
    </message>
    <message>
        <source>X-mod</source>
        <translation>X 배속</translation>
    </message>
    <message>
        <source>C-mod</source>
        <translation>C 배속</translation>
    </message>
    <message>
        <source>M-mod</source>
        <translation>M 배속</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>배속</translation>
    </message>
    <message>
        <source>16:9</source>
        <translation>16:9</translation>
    </message>
    <message>
        <source>Show a wide screen</source>
        <translation>와이드 화면으로 표시</translation>
    </message>
</context>
<context>
    <name>footwork::GameView</name>
    <message>
        <source>The game’s view</source>
        <translation>게임 화면</translation>
    </message>
    <message>
        <source>%1 combo</source>
        <translation>%1 콤보</translation>
    </message>
</context>
<context>
    <name>footwork::GeneratorDraft</name>
    <message>
        <source>Generating</source>
        <translation>생성 중</translation>
    </message>
    <message>
        <source>Fill with patterns</source>
        <translation>패턴으로 채우기</translation>
    </message>
    <message>
        <source>Generate stream</source>
        <translation>폭타 생성</translation>
    </message>
    <message>
        <source>Notes placed: %L1.</source>
        <translation>배치한 노트: %L1개.</translation>
    </message>
    <message>
        <source>A jack at beat %1 changes feet, to meet the notes around.</source>
        <translation>주변 노트와 이어지도록 %1박의 연타에서 발을 바꿉니다.</translation>
    </message>
    <message>
        <source>The last is left out, so that the feet alternate into the next note.</source>
        <translation>다음 노트까지 발이 번갈아 이어지도록 마지막 노트는 뺐습니다.</translation>
    </message>
    <message>
        <source>Thin into a new chart</source>
        <translation>노트를 덜어 새 채보 만들기</translation>
    </message>
    <message>
        <source>%1 has %2% of the steps. Its meter is a guess.</source>
        <translation>%1 채보에 스텝의 %2%가 남았습니다. 레벨은 추정치입니다.</translation>
    </message>
</context>
<context>
    <name>footwork::GeneratorPanel</name>
    <message>
        <source>Stream</source>
        <translation>폭타</translation>
    </message>
    <message>
        <source>Fill the rhythm</source>
        <translation>리듬 채우기</translation>
    </message>
    <message>
        <source>Easier chart</source>
        <translation>쉬운 채보</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>생성(&amp;G)…</translation>
    </message>
    <message>
        <source>Try a &amp;Stream</source>
        <translation>폭타 만들어 보기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Try Patterns on the Selection</source>
        <translation>선택 영역에 패턴 만들어 보기(&amp;T)</translation>
    </message>
    <message>
        <source>Try an &amp;Easier Chart</source>
        <translation>쉬운 채보 만들어 보기(&amp;E)</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>만들기</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>캔들</translation>
    </message>
    <message>
        <source>a measure</source>
        <translation>회/마디</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>틀기</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>for a foot</source>
        <translation>회/발</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Makes a new chart from this one’s strongest beats.</source>
        <translation>이 채보의 가장 강한 박들로 새 채보를 만듭니다.</translation>
    </message>
    <message>
        <source>Choose a chart to thin.</source>
        <translation>노트를 덜어 낼 채보를 선택하세요.</translation>
    </message>
    <message>
        <source>Patterns need a dance single or double chart.</source>
        <translation>패턴에는 dance 싱글 또는 더블 채보가 필요합니다.</translation>
    </message>
    <message>
        <source>Keeps the selection’s rhythm, and chooses new arrows.</source>
        <translation>선택 영역의 리듬은 유지하고 화살표를 새로 고릅니다.</translation>
    </message>
    <message>
        <source>Type a rhythm in any columns, and select it.</source>
        <translation>아무 열에나 리듬을 입력하고 선택하세요.</translation>
    </message>
    <message>
        <source>Replaces the notes in the region.</source>
        <translation>구간의 노트를 바꿉니다.</translation>
    </message>
    <message>
        <source>Keep up to</source>
        <translation>최대 유지</translation>
    </message>
    <message>
        <source>% of steps</source>
        <translation>%의 스텝</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>노트</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>measures</source>
        <translation>마디</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1부터 %2까지</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>다시</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>시험</translation>
    </message>
    <message>
        <source>Replaces the notes from the cursor on. Or mark a region with %1.</source>
        <translation>커서 이후의 노트를 바꿉니다. %1 키로 구간을 지정할 수도 있습니다.</translation>
    </message>
</context>
<context>
    <name>footwork::GimmickPanel</name>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 값은 %2~%3 범위여야 합니다.</translation>
    </message>
    <message>
        <source>Gimmick</source>
        <translation>기믹</translation>
    </message>
    <message>
        <source>On beats %1 to %2. Change a value to revise it; loop and play to watch it.</source>
        <translation>%1~%2박에 적용했습니다. 값을 바꿔 수정하고 반복 재생으로 확인하세요.</translation>
    </message>
    <message>
        <source>For beats %1 to %2. Later notes keep their times.</source>
        <translation>%1~%2박에 적용합니다. 뒤의 노트는 시점을 유지합니다.</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>시험</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Select some beats first: drag a box, or press %1 at both ends.</source>
        <translation>먼저 구간을 선택하세요. 상자를 드래그하거나 양 끝에서 %1 키를 누르면 됩니다.</translation>
    </message>
</context>
<context>
    <name>footwork::Inspector</name>
    <message>
        <source>“%1” is no colour. Type one such as #ff8000.</source>
        <translation>“%1” 값은 색이 아닙니다. #ff8000처럼 입력하세요.</translation>
    </message>
    <message>
        <source>Names a section for NotITG. StepMania and ITGmania ignore it.</source>
        <translation>NotITG용으로 구간에 이름을 붙입니다. StepMania와 ITGmania는 무시합니다.</translation>
    </message>
    <message>
        <source>Applies modifiers for a while. The preview does not show them.</source>
        <translation>모디파이어를 잠시 적용합니다. 미리 보기에는 나오지 않습니다.</translation>
    </message>
    <message>
        <source>It belongs to this chart.</source>
        <translation>이 채보에 속합니다.</translation>
    </message>
    <message>
        <source>It belongs to the song.</source>
        <translation>곡에 속합니다.</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>모디파이어</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>박</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>색 선택</translation>
    </message>
    <message>
        <source>It belongs to this chart’s own timing.</source>
        <translation>이 채보의 개별 타이밍에 속합니다.</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>박</translation>
    </message>
    <message>
        <source>Where it starts, to the nearest 1/48 beat.</source>
        <translation>시작 위치이며 가장 가까운 1/48박에 맞춰집니다.</translation>
    </message>
    <message>
        <source>Where it starts, by the song’s timing. It may be negative.</source>
        <translation>곡 타이밍 기준의 시작 위치입니다. 음수도 가능합니다.</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>파일 선택</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>싱크</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Beat 0 falls this long before the music starts, so it is negative when the music starts first.</source>
        <translation>0박이 음악 시작보다 이만큼 앞섭니다. 음악이 먼저 시작하면 음수입니다.</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>템포</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>선택 영역</translation>
    </message>
    <message>
        <source>At the start. Later changes go in the BPM lane. %1 opens the tools that find both.</source>
        <translation>시작 시점의 값입니다. 이후의 변속은 BPM 레인에 넣습니다. %1 키로 둘 다 찾는 도구를 엽니다.</translation>
    </message>
    <message>
        <source>Click a segment in a lane to see its fields here, or an empty spot in a lane to place one.

Drag a box to select notes, or press %1 at both ends of a region.</source>
        <translation>레인의 세그먼트를 클릭하면 여기에 필드가 표시되고, 레인의 빈 곳을 클릭하면 세그먼트를 배치합니다.

상자를 드래그해 노트를 선택하거나 구간의 양 끝에서 %1 키를 누르세요.</translation>
    </message>
    <message>
        <source>%1, at beat %2.</source>
        <translation>%1, %2박.</translation>
    </message>
    <message>
        <source>%1, from beat %2 to %3.</source>
        <translation>%1, %2~%3박.</translation>
    </message>
    <message>
        <source>Drag to move, or cut, copy or delete.</source>
        <translation>드래그해 옮기거나 잘라내기, 복사, 삭제할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>footwork::KeyEditor</name>
    <message>
        <source>&amp;Keep It for This One</source>
        <translation>이 명령에만 사용(&amp;K)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Search for a command, a key, or “conflict”</source>
        <translation>명령, 키 또는 “충돌” 검색</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>&amp;Set Key</source>
        <translation>키 설정(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Add Key</source>
        <translation>키 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>키 없음(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Reset A&amp;ll…</source>
        <translation>모두 초기화(&amp;L)…</translation>
    </message>
    <message>
        <source>Give every command the preset’s keys again?</source>
        <translation>모든 명령의 키를 프리셋으로 되돌릴까요?</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>Conflict with %1</source>
        <translation>충돌: %1</translation>
    </message>
    <message>
        <source>Press the key for %1. Esc leaves it as it is.</source>
        <translation>%1에 사용할 키를 누르세요. Esc를 누르면 그대로 둡니다.</translation>
    </message>
    <message>
        <source>It shares a key with %1, so that key does nothing.</source>
        <translation>%1 명령과 키가 겹쳐 그 키가 작동하지 않습니다.</translation>
    </message>
    <message>
        <source>Press Enter or double-click to set a key. These are the commands of the kind of document that is in front; each kind keeps its own keys.</source>
        <translation>Enter를 누르거나 두 번 클릭해 키를 설정하세요. 현재 보고 있는 문서 종류의 명령이며, 키는 문서 종류마다 따로 저장됩니다.</translation>
    </message>
</context>
<context>
    <name>footwork::KeyMap</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>footwork::MainWindow</name>
    <message>
        <source>As opened</source>
        <translation>열었을 때</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>That did not open.</source>
        <translation>열지 못했습니다.</translation>
    </message>
    <message>
        <source>Footwork opens these kinds of file:</source>
        <translation>Footwork는 다음 종류의 파일을 엽니다:</translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <translation>%1 항목을 열지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>footwork::Manual</name>
    <message>
        <source>No page has those words.</source>
        <translation>그 단어가 들어 있는 페이지가 없습니다.</translation>
    </message>
    <message>
        <source>Footwork Manual</source>
        <translation>Footwork 설명서</translation>
    </message>
    <message>
        <source>Search the manual (in English)</source>
        <translation>설명서 검색(영어)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>앞으로</translation>
    </message>
</context>
<context>
    <name>footwork::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>미니맵</translation>
    </message>
</context>
<context>
    <name>footwork::Music</name>
    <message>
        <source>Find Music…</source>
        <translation>음악 찾기…</translation>
    </message>
    <message>
        <source>The song names no music, so there is no waveform.</source>
        <translation>곡에 음악이 지정되어 있지 않아 파형이 없습니다.</translation>
    </message>
    <message>
        <source>The music, “%1”, is not in the song’s folder.</source>
        <translation>음악 “%1” 파일이 곡 폴더에 없습니다.</translation>
    </message>
    <message>
        <source>Copy It There</source>
        <translation>곡 폴더로 복사</translation>
    </message>
    <message>
        <source>Set music</source>
        <translation>음악 설정</translation>
    </message>
    <message>
        <source>The song names no music. The game takes “%1”.</source>
        <translation>곡에 음악이 지정되어 있지 않습니다. 게임은 “%1” 파일을 사용합니다.</translation>
    </message>
    <message>
        <source>The game takes “%1” in its place.</source>
        <translation>게임은 대신 “%1” 파일을 사용합니다.</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>이 파일 사용</translation>
    </message>
</context>
<context>
    <name>footwork::NoticeBar</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
    <message numerus="yes">
        <source>%n More</source>
        <comment>notices</comment>
        <translation>
            <numerusform>%n개 더 보기</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::PackDocument</name>
    <message>
        <source>The songs have not been checked yet.</source>
        <translation>아직 곡을 검사하지 않았습니다.</translation>
    </message>
    <message>
        <source>Checking the songs…</source>
        <translation>곡 검사 중…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2에서 %1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장 중…</translation>
    </message>
    <message>
        <source>No file was written.</source>
        <translation>저장한 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Files written (%1):</source>
        <translation>저장한 파일(%1):</translation>
    </message>
    <message>
        <source>Not written (%1):</source>
        <translation>저장하지 못함(%1):</translation>
    </message>
    <message>
        <source>Files written: %1. Not written: %2.</source>
        <translation>저장한 파일: %1개. 저장하지 못함: %2개.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>취소했습니다. 아무것도 바뀌지 않았습니다.</translation>
    </message>
    <message>
        <source>Left as they were (%1):</source>
        <translation>그대로 둠(%1):</translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation>다시 불러오는 중…</translation>
    </message>
    <message>
        <source>Repeat edits after reloading</source>
        <translation>다시 불러온 뒤 편집 재적용</translation>
    </message>
    <message>
        <source>Reload, and Repeat My Edits</source>
        <translation>다시 불러오고 내 편집 재적용</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n files)</source>
        <translation>
            <numerusform>%1(파일 %n개)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files are changed. Save to write them.</source>
        <translation>
            <numerusform>파일 %n개가 바뀌었습니다. 저장하면 기록됩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed. Select one song to see all of its problems.</source>
        <translation>
            <numerusform>%n개가 더 있지만 표시하지 않습니다. 곡 하나를 선택하면 그 곡의 문제를 모두 볼 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the fix when the edit under way has ended.</source>
        <translation>진행 중인 편집이 끝난 뒤에 수정하세요.</translation>
    </message>
    <message>
        <source>Changed or gone since they were edited here, and so not saved:</source>
        <translation>여기서 편집한 뒤 바뀌거나 사라져 저장하지 않은 파일:</translation>
    </message>
</context>
<context>
    <name>footwork::PackEditor</name>
    <message>
        <source>The pack has not been read yet</source>
        <translation>아직 팩을 읽지 않았습니다</translation>
    </message>
    <message>
        <source>Songs: %L1</source>
        <translation>곡: %L1</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation>선택: %L1</translation>
    </message>
    <message>
        <source>Sync: %1</source>
        <translation>싱크: %1</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>지정 안 됨</translation>
    </message>
    <message>
        <source>Unsaved files: %L1</source>
        <translation>저장하지 않은 파일: %L1</translation>
    </message>
    <message>
        <source>Filter by title, artist, credit, file…</source>
        <translation>제목, 아티스트, 제작자, 파일로 필터…</translation>
    </message>
    <message>
        <source>&amp;Fix All Certain Problems</source>
        <translation>확실한 문제 모두 수정(&amp;F)</translation>
    </message>
    <message>
        <source>Fix all certain problems</source>
        <translation>확실한 문제 모두 수정</translation>
    </message>
    <message>
        <source>&amp;Export Release…</source>
        <translation>배포본 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Open Song</source>
        <translation>곡 열기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Check Again</source>
        <translation>다시 검사(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>필터(&amp;F)</translation>
    </message>
    <message>
        <source>Edit &amp;Tags</source>
        <translation>태그 편집(&amp;T)</translation>
    </message>
    <message>
        <source>Pac&amp;k</source>
        <translation>팩(&amp;K)</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>팩</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>배포</translation>
    </message>
    <message>
        <source>Selected Songs from ITG to Null</source>
        <translation>선택한 곡을 ITG에서 Null로</translation>
    </message>
    <message>
        <source>Selected Songs from Null to ITG</source>
        <translation>선택한 곡을 Null에서 ITG로</translation>
    </message>
    <message>
        <source>Whole Pack from ITG to Null</source>
        <translation>팩 전체를 ITG에서 Null로</translation>
    </message>
    <message>
        <source>Whole Pack from Null to ITG</source>
        <translation>팩 전체를 Null에서 ITG로</translation>
    </message>
    <message>
        <source>This is the song as it is saved. Its pack’s tab has edits to it that are not.</source>
        <translation>저장된 상태의 곡입니다. 팩 탭에 이 곡의 저장하지 않은 편집 내용이 있습니다.</translation>
    </message>
    <message>
        <source>Select a song that has music to hear its preview.</source>
        <translation>미리 들으려면 음악이 있는 곡을 선택하세요.</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>정렬 기준(&amp;S)</translation>
    </message>
</context>
<context>
    <name>footwork::PadView</name>
    <message>
        <source>L</source>
        <comment>left foot</comment>
        <translation>왼</translation>
    </message>
    <message>
        <source>R</source>
        <comment>right foot</comment>
        <translation>오</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>발판</translation>
    </message>
    <message>
        <source>Choose a dance single or double chart to see the feet.</source>
        <translation>발 배치를 보려면 dance 싱글 또는 더블 채보를 선택하세요.</translation>
    </message>
</context>
<context>
    <name>footwork::PanelButtons</name>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>History</source>
        <translation>작업 내역</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>문제(%1)</translation>
    </message>
</context>
<context>
    <name>footwork::PlayOverlay</name>
    <message>
        <source>%1 ms early</source>
        <translation>%1 ms 빠름</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>%1 ms 느림</translation>
    </message>
    <message>
        <source>Playtest · Esc stops</source>
        <translation>테스트 플레이 · Esc로 중지</translation>
    </message>
    <message>
        <source>%1 % · Combo %2 · Esc stops</source>
        <translation>%1 % · 콤보 %2 · Esc로 중지</translation>
    </message>
    <message>
        <source>● Recording at snap %1 · Esc stops</source>
        <translation>● %1 단위로 녹화 중 · Esc로 중지</translation>
    </message>
</context>
<context>
    <name>footwork::PlayPanel</name>
    <message>
        <source>Whose timing windows and score the next playtest uses</source>
        <translation>다음 테스트 플레이에 사용할 판정 범위와 점수 기준</translation>
    </message>
    <message>
        <source>No step was hit.</source>
        <translation>밟은 스텝이 없습니다.</translation>
    </message>
    <message>
        <source>Mean %1 ms early, spread %2 ms</source>
        <translation>평균 %1 ms 빠름, 편차 %2 ms</translation>
    </message>
    <message>
        <source>Mean %1 ms late, spread %2 ms</source>
        <translation>평균 %1 ms 느림, 편차 %2 ms</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Keys and Pad</source>
        <translation>키와 발판</translation>
    </message>
    <message>
        <source>Playtest from the cursor or in the marked region, by keyboard or dance pad. The score and the timing of each step show here.</source>
        <translation>커서 위치부터 또는 지정한 구간을 키보드나 발판으로 테스트 플레이합니다. 점수와 각 스텝의 타이밍이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>The spread is the standard deviation. If the mean is the same in songs that are in sync, add it to the latency in the Playback menu.</source>
        <translation>편차는 표준 편차입니다. 싱크가 맞는 여러 곡에서 평균이 같다면 그 값을 재생 메뉴의 지연 시간에 더하세요.</translation>
    </message>
    <message>
        <source>Choose a chart to set what steps on its panels.</source>
        <translation>각 패널을 밟을 입력을 설정하려면 채보를 선택하세요.</translation>
    </message>
    <message>
        <source>Reset for %1</source>
        <translation>%1 초기화</translation>
    </message>
</context>
<context>
    <name>footwork::PlaySession</name>
    <message>
        <source>The marked region has no notes to play.</source>
        <translation>지정한 구간에 플레이할 노트가 없습니다.</translation>
    </message>
    <message>
        <source>There are no notes to play from here on.</source>
        <translation>여기부터는 플레이할 노트가 없습니다.</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>%1 녹화</translation>
    </message>
</context>
<context>
    <name>footwork::PreviewView</name>
    <message>
        <source>There is no preview, but you can still edit.</source>
        <translation>미리 보기는 없지만 편집은 할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>footwork::Safekeeping</name>
    <message>
        <source>No backup of %1 was kept. %2</source>
        <translation>%1의 백업을 보관하지 못했습니다. %2</translation>
    </message>
    <message>
        <source>Your unsaved changes could not be brought back, and remain in %1. %2</source>
        <translation>저장하지 않은 변경 사항을 복구하지 못했으며 %1에 남아 있습니다. %2</translation>
    </message>
    <message>
        <source>Unsaved changes to another document are waiting.</source>
        <translation>다른 문서에 저장하지 않은 변경 사항이 남아 있습니다.</translation>
    </message>
    <message>
        <source>Bring Them Back</source>
        <translation>복구하기</translation>
    </message>
    <message>
        <source>Another Footwork window has unsaved changes to this file.</source>
        <translation>다른 Footwork 창에 이 파일의 저장하지 않은 변경 사항이 있습니다.</translation>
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
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>%1 뒤로</translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>%1 앞으로</translation>
    </message>
    <message>
        <source>The notes on beat %1 are now %2. The rest keep their times.</source>
        <translation>%1박의 노트가 %2 이동했습니다. 나머지는 시점을 유지합니다.</translation>
    </message>
    <message>
        <source>The notes from beat %1 to %2 are now up to %3. The rest keep their times.</source>
        <translation>%1~%2박의 노트가 최대 %3 이동했습니다. 나머지는 시점을 유지합니다.</translation>
    </message>
    <message>
        <source>The notes moved against the music: the last is %1.</source>
        <translation>노트가 음악과 어긋났습니다. 마지막 노트가 %1 이동했습니다.</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>The notes after beat %1 are now %2.</source>
        <translation>%1박 뒤의 노트가 %2 이동했습니다.</translation>
    </message>
    <message>
        <source>The notes after beat %1 drift: the last is now %2.</source>
        <translation>%1박 뒤의 노트가 점점 어긋납니다. 마지막 노트가 %2 이동했습니다.</translation>
    </message>
    <message>
        <source>End It After a Measure and Compensate</source>
        <translation>한 마디 뒤에 끝내고 보정</translation>
    </message>
</context>
<context>
    <name>footwork::ShortcutSheet</name>
    <message>
        <source>No command with a key matches.</source>
        <translation>단축키가 있는 명령 중 일치하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Shortcut Sheet</source>
        <translation>단축키 목록</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>명령 또는 키 검색</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Panels and tools</source>
        <translation>패널과 도구</translation>
    </message>
</context>
<context>
    <name>footwork::SideCharts</name>
    <message>
        <source>Other charts</source>
        <translation>다른 채보</translation>
    </message>
    <message>
        <source>Click a chart to edit it. Right-click to choose which are shown.</source>
        <translation>채보를 클릭하면 편집합니다. 오른쪽 클릭으로 표시할 채보를 고릅니다.</translation>
    </message>
</context>
<context>
    <name>footwork::SongBackgrounds</name>
    <message>
        <source>A random background</source>
        <translation>무작위 배경</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>없음: %1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>손상됨: %1</translation>
    </message>
    <message>
        <source>The game picks from the player’s own movies or animations.</source>
        <translation>게임이 플레이어가 가진 동영상이나 애니메이션 중에서 고릅니다.</translation>
    </message>
    <message>
        <source>Keeps the song’s background from returning after the last note.</source>
        <translation>마지막 노트 뒤에 곡의 배경으로 돌아가지 않게 합니다.</translation>
    </message>
    <message>
        <source>The song has no background, so the game shows its theme’s.</source>
        <translation>곡에 배경이 없어 게임은 테마의 배경을 표시합니다.</translation>
    </message>
    <message>
        <source>Not found. Tried, in order:</source>
        <translation>찾지 못했습니다. 찾아본 순서:</translation>
    </message>
    <message>
        <source>Found in the song’s folder: %1</source>
        <translation>곡 폴더에서 찾음: %1</translation>
    </message>
    <message>
        <source>Found in the game’s folder: %1</source>
        <translation>게임 폴더에서 찾음: %1</translation>
    </message>
    <message>
        <source>The game hides this foreground at once. It shows one only while its tweens last.</source>
        <translation>게임은 이 전경을 곧바로 숨깁니다. 전경은 트윈이 이어지는 동안에만 표시됩니다.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
</context>
<context>
    <name>footwork::SoundLoader</name>
    <message>
        <source>Decoding failed: %1.</source>
        <translation>디코딩에 실패했습니다: %1.</translation>
    </message>
</context>
<context>
    <name>footwork::StartPage</name>
    <message>
        <source>StepMania charts and themes, and N demos, shown as the games play them.</source>
        <translation>StepMania 채보와 테마, N 데모를 게임에서 보이는 그대로 보여 줍니다.</translation>
    </message>
    <message>
        <source>Files that you open are listed here. You can also drop one on this window.</source>
        <translation>연 파일이 여기에 표시됩니다. 이 창에 파일을 끌어다 놓아도 됩니다.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>최근 파일</translation>
    </message>
</context>
<context>
    <name>footwork::StatsPanel</name>
    <message>
        <source>Choose a chart to see its statistics.</source>
        <translation>통계를 보려면 채보를 선택하세요.</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>발</translation>
    </message>
    <message>
        <source>GrooveStats</source>
        <translation>GrooveStats</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>해시</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>폭타</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>병합</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>breakdown</comment>
        <translation>전체</translation>
    </message>
</context>
<context>
    <name>footwork::SyncCheck</name>
    <message>
        <source>%1 ms before the sound</source>
        <translation>소리보다 %1 ms 앞</translation>
    </message>
    <message>
        <source>%1 ms after the sound</source>
        <translation>소리보다 %1 ms 뒤</translation>
    </message>
    <message>
        <source>Measuring the sync…</source>
        <translation>싱크 측정 중…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>측정 중…</translation>
    </message>
    <message>
        <source>The steps match no attacks within %1 ms. The tempo may be wrong, or the music too soft to tell.</source>
        <translation>%1 ms 이내에 스텝과 맞는 소리 시작점이 없습니다. 템포가 틀렸거나 음악이 너무 부드러워 판단하기 어려울 수 있습니다.</translation>
    </message>
    <message>
        <source>The steps drift. Try Detect or Follow Changes.</source>
        <translation>스텝이 점점 어긋납니다. 감지 또는 변속 추적을 사용해 보세요.</translation>
    </message>
    <message>
        <source>From %1: %2.</source>
        <translation>%1부터: %2.</translation>
    </message>
    <message>
        <source>The steps are %1.</source>
        <translation>스텝이 %1에 있습니다.</translation>
    </message>
    <message>
        <source>That is good %1.</source>
        <translation>%1에 잘 맞습니다.</translation>
    </message>
    <message>
        <source>That looks like %1.</source>
        <translation>%1로 보입니다.</translation>
    </message>
    <message>
        <source>That is off for %1.</source>
        <translation>%1 기준으로는 어긋납니다.</translation>
    </message>
    <message>
        <source>Correct the offset by %1 ms</source>
        <translation>오프셋 %1 ms 보정</translation>
    </message>
    <message>
        <source>on the sound</source>
        <translation>소리와 같은 위치</translation>
    </message>
</context>
<context>
    <name>footwork::SyncPanel</name>
    <message>
        <source>tapped</source>
        <translation>탭 입력</translation>
    </message>
    <message>
        <source>%1%, a guess</source>
        <translation>%1%, 추정</translation>
    </message>
    <message>
        <source>%1% sure</source>
        <translation>신뢰도 %1%</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>수동 조정</translation>
    </message>
    <message>
        <source>Shift or Alt with the wheel nudges the offset, and over the BPM lane the tempo.</source>
        <translation>Shift나 Alt를 누른 채 휠을 돌리면 오프셋을, BPM 레인 위에서는 템포를 미세 조정합니다.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Beat 0</source>
        <translation>0박</translation>
    </message>
    <message>
        <source>Find the tempo</source>
        <translation>템포 찾기</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>감지</translation>
    </message>
    <message>
        <source>Follow Changes</source>
        <translation>변속 추적</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>Only from the selection on</source>
        <translation>선택 영역 이후에만</translation>
    </message>
    <message>
        <source>Apply (Enter)</source>
        <translation>적용(Enter)</translation>
    </message>
    <message>
        <source>Discard (Esc)</source>
        <translation>버리기(Esc)</translation>
    </message>
    <message>
        <source>Tempos</source>
        <translation>템포</translation>
    </message>
    <message>
        <source>Null sync</source>
        <translation>Null 싱크</translation>
    </message>
    <message>
        <source>ITG sync (9 ms early)</source>
        <translation>ITG 싱크(9 ms 빠름)</translation>
    </message>
    <message>
        <source>Now in</source>
        <translation>현재 기준</translation>
    </message>
    <message>
        <source>What the song is synced for. Choosing changes nothing in it, but moves the waveform and the music to match.</source>
        <translation>곡의 싱크 기준입니다. 선택해도 곡은 바뀌지 않고 파형과 음악만 그에 맞게 이동합니다.</translation>
    </message>
    <message>
        <source>As the pack’s Pack.ini says.</source>
        <translation>팩의 Pack.ini 설정과 같습니다.</translation>
    </message>
    <message>
        <source>But the pack’s Pack.ini says %1.</source>
        <translation>하지만 팩의 Pack.ini 설정은 %1입니다.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>측정</translation>
    </message>
    <message>
        <source>Correct the Offset</source>
        <translation>오프셋 보정</translation>
    </message>
    <message>
        <source>Drag a beat line onto a sound, or point and press %1. Click in the ruler to pin a beat.</source>
        <translation>박 선을 소리 위로 드래그하거나, 가리킨 뒤 %1 키를 누르세요. 눈금자를 클릭하면 박을 고정합니다.</translation>
    </message>
</context>
<context>
    <name>footwork::TagForm</name>
    <message>
        <source>Choose a chart in the Charts panel to see its properties.</source>
        <translation>속성을 보려면 채보 목록 패널에서 채보를 선택하세요.</translation>
    </message>
    <message>
        <source>Other tags</source>
        <translation>기타 태그</translation>
    </message>
    <message>
        <source>needs an .ssc</source>
        <translation>.ssc 필요</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>파일 선택</translation>
    </message>
    <message>
        <source>Remove the tag</source>
        <translation>태그 제거</translation>
    </message>
    <message>
        <source>Remove #%1</source>
        <translation>#%1 제거</translation>
    </message>
    <message>
        <source>Set a tag</source>
        <translation>태그 설정</translation>
    </message>
    <message>
        <source>NAME:value</source>
        <translation>이름:값</translation>
    </message>
    <message>
        <source>Any tag, such as BPMS:0=150,64=75. Those that the game does not know are kept in the file.</source>
        <translation>BPMS:0=150,64=75처럼 아무 태그나 쓸 수 있습니다. 게임이 모르는 태그도 파일에 보존됩니다.</translation>
    </message>
    <message>
        <source>Set #%1</source>
        <translation>#%1 설정</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
    </message>
</context>
<context>
    <name>footwork::TempoFinder</name>
    <message>
        <source>Listening to the music…</source>
        <translation>음악 분석 중…</translation>
    </message>
    <message>
        <source>Keep tapping on the beat.</source>
        <translation>박에 맞춰 계속 탭하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n taps. Click the tempo to try it.</source>
        <translation>
            <numerusform>%n번 탭했습니다. 템포를 클릭해 시험해 보세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Low confidence: this is only a guess. Select a part with drums, tap, or follow a tempo that changes.</source>
        <translation>신뢰도가 낮아 추정치일 뿐입니다. 드럼이 있는 부분을 선택하거나, 탭하거나, 변속을 추적하세요.</translation>
    </message>
    <message>
        <source>Offset and BPM now stand for beat %1.</source>
        <translation>오프셋과 BPM은 이제 %1박 기준입니다.</translation>
    </message>
    <message>
        <source>BPM changes: %1.</source>
        <translation>변속: %1개.</translation>
    </message>
    <message>
        <source>Detection needs the song’s music.</source>
        <translation>감지하려면 곡의 음악이 필요합니다.</translation>
    </message>
    <message>
        <source>Searches the selection, from beat %1 to %2.</source>
        <translation>선택 영역(%1~%2박)을 검색합니다.</translation>
    </message>
    <message>
        <source>Searches the whole song, or a region.</source>
        <translation>곡 전체 또는 한 구간을 검색합니다.</translation>
    </message>
    <message>
        <source>Click a tempo to try it.</source>
        <translation>템포를 클릭해 시험해 보세요.</translation>
    </message>
    <message>
        <source>Finding the tempo…</source>
        <translation>템포 찾는 중…</translation>
    </message>
    <message>
        <source>No steady tempo was found with confidence, so the song is not synced yet.</source>
        <translation>믿을 만한 일정한 템포를 찾지 못해 곡의 싱크를 아직 맞추지 않았습니다.</translation>
    </message>
    <message>
        <source>Follow Tempo Changes</source>
        <translation>변속 추적</translation>
    </message>
    <message>
        <source>The music is at %1. Your edits so far have been left as they are.</source>
        <translation>음악은 %1입니다. 지금까지 편집한 내용은 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>시험해 보기</translation>
    </message>
    <message>
        <source>The tempo seems to change (%1), so one BPM will not stay in sync.</source>
        <translation>템포가 바뀌는 것 같아(%1) BPM 하나로는 싱크가 유지되지 않습니다.</translation>
    </message>
    <message>
        <source>On trial, in green. %1 plays it with the metronome.</source>
        <translation>시험 중인 템포는 초록색입니다. %1 키로 메트로놈과 함께 재생합니다.</translation>
    </message>
    <message>
        <source>Synced to %1. Check it with the metronome (%2).</source>
        <translation>%1에 싱크를 맞췄습니다. 메트로놈(%2)으로 확인하세요.</translation>
    </message>
</context>
<context>
    <name>footwork::Text</name>
    <message>
        <source>The game cannot read a file in %1. Convert it to UTF-8 first.</source>
        <translation>게임은 %1 인코딩 파일을 읽지 못합니다. 먼저 UTF-8로 변환하세요.</translation>
    </message>
    <message>
        <source>The game would not read %1 as shown, so nothing was written.</source>
        <translation>게임이 %1 부분을 표시된 대로 읽지 못하게 되므로 아무것도 기록하지 않았습니다.</translation>
    </message>
    <message>
        <source>A demo may have at most %L1 frames.</source>
        <translation>데모는 최대 %L1프레임입니다.</translation>
    </message>
    <message>
        <source>A level needs its ninja. Move it instead.</source>
        <translation>레벨에는 닌자가 있어야 합니다. 대신 위치를 옮기세요.</translation>
    </message>
    <message>
        <source>There is no level to name. Add one first.</source>
        <translation>이름을 붙일 레벨이 없습니다. 먼저 레벨을 추가하세요.</translation>
    </message>
    <message>
        <source>The libTAS movie is damaged or too large, or has no “inputs” in it.</source>
        <translation>libTAS 무비가 손상되었거나 너무 크거나, 안에 “inputs”가 없습니다.</translation>
    </message>
    <message>
        <source>No keyboard could play the jump bits of frame %1, so libTAS cannot either.</source>
        <translation>%1프레임의 점프 비트는 키보드로 입력할 수 없으므로 libTAS로도 불가능합니다.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>파일을 읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>파일이 최대 크기인 %1 MB보다 큽니다.</translation>
    </message>
    <message>
        <source>A group&apos;s header must start with [ and end with ], so the metrics below belong to the group before.</source>
        <translation>그룹 헤더는 [로 시작해 ]로 끝나야 하므로 아래 메트릭은 앞 그룹에 속합니다.</translation>
    </message>
    <message>
        <source>Remove the spaces</source>
        <translation>공백 제거</translation>
    </message>
    <message>
        <source>Split the line</source>
        <translation>줄 나누기</translation>
    </message>
    <message>
        <source>OpenITG would run what follows the @ as Lua. Type that in the text.</source>
        <translation>OpenITG는 @ 뒤의 내용을 Lua로 실행합니다. 텍스트에 직접 입력하세요.</translation>
    </message>
    <message>
        <source>%1 has no ChoicesType.</source>
        <translation>%1에는 ChoicesType이 없습니다.</translation>
    </message>
    <message>
        <source>A choice needs a name, with no comma in it.</source>
        <translation>선택지에는 쉼표가 없는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>the script raised an error</source>
        <translation>스크립트에서 오류가 발생했습니다</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 값은 %2~%3 범위의 정수입니다.</translation>
    </message>
    <message>
        <source>The sound is longer than the limit of %1 hours.</source>
        <translation>소리가 최대 길이인 %1시간보다 깁니다.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>화살표</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>점프</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>핸드</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>롱노트</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>롤</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>Lifts</source>
        <translation>리프트</translation>
    </message>
    <message>
        <source>Fakes</source>
        <translation>페이크</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>틀기</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>틀기</translation>
    </message>
    <message>
        <source>A foot passes to the far side of the other.</source>
        <translation>한 발이 다른 발의 건너편으로 넘어갑니다.</translation>
    </message>
    <message>
        <source>Footswitch</source>
        <translation>풋스위치</translation>
    </message>
    <message>
        <source>Footswitches</source>
        <translation>풋스위치</translation>
    </message>
    <message>
        <source>One arrow twice, with one foot and then the other.</source>
        <translation>같은 화살표를 발을 바꿔 두 번 밟습니다.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>연타</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>연타</translation>
    </message>
    <message>
        <source>One arrow twice, with the same foot.</source>
        <translation>같은 화살표를 같은 발로 두 번 밟습니다.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>겹발</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>겹발</translation>
    </message>
    <message>
        <source>One foot on two panels at once.</source>
        <translation>한 발로 두 패널을 동시에 밟습니다.</translation>
    </message>
    <message>
        <source>Double-step</source>
        <translation>끌기</translation>
    </message>
    <message>
        <source>Double-steps</source>
        <translation>끌기</translation>
    </message>
    <message>
        <source>One foot takes two different arrows running, while the other is free.</source>
        <translation>다른 발이 비어 있는데도 한 발로 서로 다른 두 화살표를 연달아 밟습니다.</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>캔들</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>캔들</translation>
    </message>
    <message>
        <source>A foot goes from up to down or back, while the other takes a step.</source>
        <translation>다른 발이 한 번 밟는 사이에 한 발이 위에서 아래로, 또는 그 반대로 움직입니다.</translation>
    </message>
    <message>
        <source>%1 “%2” was not found. Tried: %3.</source>
        <translation>%1 “%2” 항목을 찾지 못했습니다. 찾아본 위치: %3.</translation>
    </message>
    <message>
        <source>The game’s RandomMovies and BGAnimations were not searched, as its folder is unknown.</source>
        <translation>게임 폴더를 알 수 없어 게임의 RandomMovies와 BGAnimations는 검색하지 않았습니다.</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>“%1” 사용</translation>
    </message>
    <message>
        <source>#%1 says “%2”, but the file is “%3”. Programs that mind letter case miss it.</source>
        <translation>#%1 값은 “%2”인데 실제 파일은 “%3”입니다. 대소문자를 구분하는 프로그램은 이 파일을 찾지 못합니다.</translation>
    </message>
    <message>
        <source>#%1 names “%2”, which is not in the song’s folder.</source>
        <translation>#%1에 지정된 “%2” 파일이 곡 폴더에 없습니다.</translation>
    </message>
    <message>
        <source>The game takes “%1” in its place.</source>
        <translation>게임은 대신 “%1” 파일을 사용합니다.</translation>
    </message>
    <message>
        <source>The song names no music, and its folder has none.</source>
        <translation>곡에 음악이 지정되어 있지 않고 폴더에도 음악이 없습니다.</translation>
    </message>
    <message>
        <source>“%1” cannot be played. %2</source>
        <translation>“%1” 파일을 재생할 수 없습니다. %2</translation>
    </message>
    <message>
        <source>StepMania 5.1 plays only Ogg Vorbis, MP3 and WAV. A release can convert “%1”.</source>
        <translation>StepMania 5.1은 Ogg Vorbis, MP3, WAV만 재생합니다. 배포본을 만들 때 “%1” 파일을 변환할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 goes on for %2 s after its music ends at %3 s. Notes past the end: %4.</source>
        <translation>%1 채보가 음악이 %3초에 끝난 뒤에도 %2초 동안 이어집니다. 끝난 뒤의 노트: %4개.</translation>
    </message>
    <message>
        <source>The preview runs past the music’s end at %1 s, so the game chooses another.</source>
        <translation>미리 듣기 구간이 음악의 끝(%1초)을 넘어가므로 게임이 다른 구간을 고릅니다.</translation>
    </message>
    <message>
        <source>The song has no charts.</source>
        <translation>곡에 채보가 없습니다.</translation>
    </message>
    <message>
        <source>There is already a %1 %2 chart. The game keeps one, and lists the others as Edit.</source>
        <translation>%1 %2 채보가 이미 있습니다. 게임은 하나만 남기고 나머지는 Edit로 표시합니다.</translation>
    </message>
    <message>
        <source>#%1 starts at beat %2, but the game applies that entry from the start. Add one at beat 0.</source>
        <translation>#%1 태그는 %2박에서 시작하지만 게임은 그 항목을 처음부터 적용합니다. 0박에 항목을 추가하세요.</translation>
    </message>
    <message>
        <source>This entry of #%1 lies inside a longer one, so the game judges beats %2 to %3 after all.</source>
        <translation>#%1의 이 항목이 더 긴 항목 안에 있어, 게임은 결국 %2박부터 %3박까지를 판정합니다.</translation>
    </message>
    <message>
        <source>The game rounds up the end of this span, and does not judge a note on beat %1.</source>
        <translation>게임은 이 구간의 끝을 올림하므로 %1박의 노트를 판정하지 않습니다.</translation>
    </message>
    <message>
        <source>This delay comes before beat 0, and makes the whole chart %1 s later.</source>
        <translation>이 딜레이는 0박보다 앞에 있어 채보 전체를 %1초 늦춥니다.</translation>
    </message>
    <message>
        <source>A negative combo value can take the game’s counter below 0, where it wraps round.</source>
        <translation>콤보 값이 음수이면 게임의 카운터가 0 아래로 내려가 최댓값으로 넘어갈 수 있습니다.</translation>
    </message>
    <message>
        <source>A negative starting tempo skips nothing: the game starts with the next BPM.</source>
        <translation>시작 템포가 음수여도 아무것도 건너뛰지 않습니다. 게임은 다음 BPM으로 시작합니다.</translation>
    </message>
    <message>
        <source>The skip that starts at beat %1 never ends, so nothing after it is judged.</source>
        <translation>%1박에서 시작한 건너뛰기가 끝나지 않아 그 뒤로는 아무것도 판정되지 않습니다.</translation>
    </message>
    <message>
        <source>The stops on beat %1 do not add up: the game keeps only the last, of %2 s.</source>
        <translation>%1박의 정지는 합산되지 않습니다. 게임은 마지막 정지(%2초)만 사용합니다.</translation>
    </message>
    <message>
        <source>The ArrowVortex text on the clipboard is cut short or damaged. Copy it again.</source>
        <translation>클립보드의 ArrowVortex 텍스트가 잘렸거나 손상되었습니다. 다시 복사하세요.</translation>
    </message>
    <message>
        <source>It cannot end before it starts.</source>
        <translation>끝이 시작보다 앞설 수 없습니다.</translation>
    </message>
    <message>
        <source>The game cannot read a colon or an equals sign in an attack’s modifiers.</source>
        <translation>게임은 어택의 모디파이어에 있는 콜론이나 등호를 읽지 못합니다.</translation>
    </message>
    <message>
        <source>The game cannot read an equals sign or a line break in a spellcard’s name.</source>
        <translation>게임은 스펠카드 이름에 있는 등호나 줄 바꿈을 읽지 못합니다.</translation>
    </message>
    <message>
        <source>tap</source>
        <translation>단노트</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>롱노트</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>롤</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>리프트</translation>
    </message>
    <message>
        <source>fake</source>
        <translation>페이크</translation>
    </message>
    <message>
        <source>keysound</source>
        <translation>키음</translation>
    </message>
    <message>
        <source>%1-beat %2</source>
        <translation>%1박 길이 %2</translation>
    </message>
    <message>
        <source>%1 with sound %2</source>
        <translation>%1(소리 %2)</translation>
    </message>
    <message>
        <source>player 2’s %1</source>
        <translation>2P %1</translation>
    </message>
    <message>
        <source>beat %1, column %2</source>
        <translation>%1박 %2열</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 to %2 at %3</source>
        <translation>%3의 %1 → %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>#%1 set to “%2”</source>
        <translation>#%1 설정됨: “%2”</translation>
    </message>
    <message>
        <source>#%1 removed: “%2”</source>
        <translation>#%1 제거됨: “%2”</translation>
    </message>
    <message>
        <source>#%1 changed from “%2” to “%3”</source>
        <translation>#%1 변경됨: “%2” → “%3”</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>The notes differ; this type’s cannot be compared</source>
        <translation>노트가 다르지만 이 유형의 노트는 비교할 수 없음</translation>
    </message>
    <message>
        <source>%1 at beat %2</source>
        <translation>%2박의 %1</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3</source>
        <translation>%1 변경됨: %2 → %3</translation>
    </message>
    <message>
        <source>%1 added: %2</source>
        <translation>%1 추가됨: %2</translation>
    </message>
    <message>
        <source>%1 removed: %2</source>
        <translation>%1 제거됨: %2</translation>
    </message>
    <message>
        <source>%1 ms later</source>
        <translation>%1 ms 늦어짐</translation>
    </message>
    <message>
        <source>%1 ms earlier</source>
        <translation>%1 ms 빨라짐</translation>
    </message>
    <message>
        <source>Offset changed from %1 to %2</source>
        <translation>오프셋 변경됨: %1 → %2</translation>
    </message>
    <message>
        <source>A warp lies between this beat and a pin. Pin a beat on this side of the warp first.</source>
        <translation>이 박과 핀 사이에 워프가 있습니다. 먼저 워프의 이쪽 편에 있는 박을 고정하세요.</translation>
    </message>
    <message>
        <source>A beat cannot move up to a pinned beat, or past it.</source>
        <translation>박을 고정된 박까지, 또는 그 너머로 옮길 수 없습니다.</translation>
    </message>
    <message>
        <source>Beats before beat 0 cannot be moved. Move beat 0.</source>
        <translation>0박보다 앞의 박은 옮길 수 없습니다. 0박을 옮기세요.</translation>
    </message>
    <message>
        <source>Beat 0 is always pinned.</source>
        <translation>0박은 항상 고정되어 있습니다.</translation>
    </message>
    <message>
        <source>Choose a chart to put the notes in.</source>
        <translation>노트를 넣을 채보를 선택하세요.</translation>
    </message>
    <message>
        <source>A note cannot come before beat 0.</source>
        <translation>노트는 0박보다 앞에 올 수 없습니다.</translation>
    </message>
    <message>
        <source>A note cannot come after beat %1.</source>
        <translation>노트는 %1박보다 뒤에 올 수 없습니다.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 제거</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>A name with a comma or an equals sign works only for a file in the song’s folder.</source>
        <translation>쉼표나 등호가 들어간 이름은 곡 폴더 안의 파일에만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The game cannot read a comma or an equals sign here.</source>
        <translation>게임은 여기에 있는 쉼표나 등호를 읽지 못합니다.</translation>
    </message>
    <message>
        <source>The game cannot read a line break here.</source>
        <translation>게임은 여기에 있는 줄 바꿈을 읽지 못합니다.</translation>
    </message>
    <message>
        <source>A label needs a name.</source>
        <translation>라벨에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>It cannot come before beat 0.</source>
        <translation>0박보다 앞에 올 수 없습니다.</translation>
    </message>
    <message>
        <source>The game takes from 0 to 48 ticks a beat.</source>
        <translation>게임은 박당 0~48틱을 허용합니다.</translation>
    </message>
    <message>
        <source>The game ignores a negative starting tempo. Use a negative stop.</source>
        <translation>게임은 음수인 시작 템포를 무시합니다. 음수 정지를 사용하세요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A chart can have timing of its own only in a current .ssc.</source>
        <translation>채보의 개별 타이밍은 현행 버전의 .ssc에서만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>An .sm cannot hold %1 segments.</source>
        <translation>.sm에는 %1 세그먼트를 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>This .ssc is of an old version, in which a warp means something else.</source>
        <translation>이 .ssc는 워프의 의미가 다른 구버전입니다.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>라벨</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write #RRGGBBAA, or r^g^b^a from 0 to 1.</source>
        <translation>“%1” 값은 색이 아닙니다. #RRGGBBAA 또는 0~1 범위의 r^g^b^a로 입력하세요.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 값은 정수여야 합니다.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a value such as “%3”.</source>
        <translation>%1: “%2” 값은 “%3” 같은 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 must be a number, which “%2” is not.</source>
        <translation>%1 값은 숫자여야 하는데 “%2” 값은 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 must be below a billion.</source>
        <translation>%1 값은 10억 미만이어야 합니다.</translation>
    </message>
    <message>
        <source>#%1 belongs to the song, not to a chart.</source>
        <translation>#%1 태그는 채보가 아니라 곡에 속합니다.</translation>
    </message>
    <message>
        <source>#BPMS needs an entry at beat 0, such as 0=120.</source>
        <translation>#BPMS에는 0=120처럼 0박 항목이 필요합니다.</translation>
    </message>
    <message>
        <source>The game knows no steps type “%1”.</source>
        <translation>게임에 “%1” 스텝 유형이 없습니다.</translation>
    </message>
    <message>
        <source>%1 has only %2 columns. Clear the others first.</source>
        <translation>%1에는 열이 %2개뿐입니다. 먼저 나머지 열을 비우세요.</translation>
    </message>
    <message>
        <source>#DISPLAYBPM is one number, two with a colon between them, or *.</source>
        <translation>#DISPLAYBPM은 숫자 하나, 콜론으로 구분한 숫자 둘, 또는 *여야 합니다.</translation>
    </message>
    <message>
        <source>The meter must be a whole number from 1.</source>
        <translation>레벨은 1 이상의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>The difficulty must be one of %1.</source>
        <translation>난이도는 %1 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>#%1 belongs to a chart, not to the song.</source>
        <translation>#%1 태그는 곡이 아니라 채보에 속합니다.</translation>
    </message>
    <message>
        <source>A chart in an .sm has no #%1.</source>
        <translation>.sm의 채보에는 #%1 태그가 없습니다.</translation>
    </message>
    <message>
        <source>The game ignores #%1 in an .sm.</source>
        <translation>게임은 .sm의 #%1 태그를 무시합니다.</translation>
    </message>
    <message>
        <source>“%1” is not a tag’s name: use letters, digits, _ and -.</source>
        <translation>“%1”: 태그 이름으로 쓸 수 없습니다. 영문자, 숫자, _, -를 사용하세요.</translation>
    </message>
    <message>
        <source>#%1 holds a chart, and cannot be set as text.</source>
        <translation>#%1 태그는 채보를 담고 있어 텍스트로 설정할 수 없습니다.</translation>
    </message>
    <message>
        <source>#%1 cannot be removed.</source>
        <translation>#%1 태그는 제거할 수 없습니다.</translation>
    </message>
    <message>
        <source>These warps cannot be written that way without moving notes.</source>
        <translation>노트를 옮기지 않고는 이 워프를 그 방식으로 기록할 수 없습니다.</translation>
    </message>
    <message>
        <source>A #%1 that the game ignored is left out.</source>
        <translation>게임이 무시하던 #%1 태그는 제외됩니다.</translation>
    </message>
    <message>
        <source>the note at beat %1 of %2 would move by %3 ms</source>
        <translation>%2의 %1박 노트가 %3 ms 이동하게 됩니다</translation>
    </message>
    <message>
        <source>An .sm cannot hold this timing: %1. Keep the song as an .ssc.</source>
        <translation>.sm에는 이 타이밍을 담을 수 없습니다: %1. 곡을 .ssc로 유지하세요.</translation>
    </message>
    <message>
        <source>%1 segments that differ between charts are lost.</source>
        <translation>채보마다 다른 %1 세그먼트는 사라집니다.</translation>
    </message>
    <message>
        <source>%1 segments are lost.</source>
        <translation>%1 세그먼트가 사라집니다.</translation>
    </message>
    <message>
        <source>Background changes move in time, since they now follow the charts’ timing.</source>
        <translation>배경 변경이 이제 채보의 타이밍을 따르므로 시점이 달라집니다.</translation>
    </message>
    <message>
        <source>In %1, notes between beats %2 and %3 change between judged and not judged (%4 in all).</source>
        <translation>%1에서 %2박과 %3박 사이 노트의 판정 여부가 바뀝니다(총 %4개).</translation>
    </message>
    <message>
        <source>The charts’ own #%1 is lost.</source>
        <translation>채보별 #%1 태그가 사라집니다.</translation>
    </message>
    <message>
        <source>The timing of %1 is lost.</source>
        <translation>%1의 타이밍이 사라집니다.</translation>
    </message>
    <message>
        <source>A Hard chart described as “%1” becomes Challenge.</source>
        <translation>설명이 “%1”인 Hard 채보는 Challenge가 됩니다.</translation>
    </message>
    <message>
        <source>It has the wrong number of values.</source>
        <translation>값의 개수가 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Its value must be above 0, and its position not negative.</source>
        <translation>값은 0보다 커야 하고 위치는 음수가 아니어야 합니다.</translation>
    </message>
    <message>
        <source>The game skips an entry of #%1. %2</source>
        <translation>게임은 #%1의 항목 하나를 건너뜁니다. %2</translation>
    </message>
    <message>
        <source>This is not a simfile: it has no tags such as #TITLE.</source>
        <translation>심파일이 아닙니다. #TITLE 같은 태그가 없습니다.</translation>
    </message>
    <message>
        <source>The file is in %1, in which the game finds no tags.</source>
        <translation>파일이 %1 인코딩이어서 게임이 태그를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>The file is not UTF-8. Its text is read as %1.</source>
        <translation>파일이 UTF-8이 아닙니다. 텍스트를 %1 인코딩으로 읽습니다.</translation>
    </message>
    <message>
        <source>Notes were put on the nearest 1/48 beat. The farthest moved %1 ms, at beat %2.</source>
        <translation>노트를 가장 가까운 1/48박에 맞췄습니다. 가장 많이 움직인 노트는 %2박에서 %1 ms 이동했습니다.</translation>
    </message>
    <message>
        <source>Notes left out because they share a row and column, or lie past the last beat: %L1.</source>
        <translation>행과 열이 겹치거나 마지막 박을 넘어서 제외된 노트: %L1개.</translation>
    </message>
    <message>
        <source>This is not a .ksf chart: it has no #STEP.</source>
        <translation>.ksf 채보가 아닙니다. #STEP이 없습니다.</translation>
    </message>
    <message>
        <source>There is no #BPM above 0, so the chart starts at 60 BPM.</source>
        <translation>0보다 큰 #BPM이 없어 채보가 60 BPM으로 시작합니다.</translation>
    </message>
    <message>
        <source>This command is left out: it is unknown, or its value is not allowed.</source>
        <translation>알 수 없는 명령이거나 허용되지 않는 값이어서 이 명령은 제외됩니다.</translation>
    </message>
    <message>
        <source>Kick It Up jumps by %1 ms at this tempo change. As in StepMania, the chart does not.</source>
        <translation>Kick It Up은 이 변속에서 %1 ms 건너뜁니다. 이 채보는 StepMania와 마찬가지로 건너뛰지 않습니다.</translation>
    </message>
    <message>
        <source>This character is no note, and is left out.</source>
        <translation>이 문자는 노트가 아니므로 제외됩니다.</translation>
    </message>
    <message>
        <source>This line cannot be read, and is left out.</source>
        <translation>이 줄은 읽을 수 없어 제외됩니다.</translation>
    </message>
    <message>
        <source>None of its timing points sets a tempo.</source>
        <translation>템포를 지정하는 타이밍 포인트가 없습니다.</translation>
    </message>
    <message>
        <source>Hit sounds and keysounds are left out.</source>
        <translation>히트사운드와 키음은 제외됩니다.</translation>
    </message>
    <message>
        <source>No type has %1 columns, so this is %2, with the rest empty.</source>
        <translation>열이 %1개인 유형이 없어 %2 유형으로 하고 나머지 열은 비웁니다.</translation>
    </message>
    <message>
        <source>The storyboard and its sounds are left out.</source>
        <translation>스토리보드와 그 소리는 제외됩니다.</translation>
    </message>
    <message>
        <source>This is not an osu! beatmap: it has no [General] section.</source>
        <translation>osu! 비트맵이 아닙니다. [General] 섹션이 없습니다.</translation>
    </message>
    <message>
        <source>This beatmap is for another mode of osu!. Only osu!mania (Mode: 3) has columns.</source>
        <translation>osu!의 다른 모드용 비트맵입니다. 열이 있는 모드는 osu!mania(Mode: 3)뿐입니다.</translation>
    </message>
    <message>
        <source>Mines are left out.</source>
        <translation>지뢰는 제외됩니다.</translation>
    </message>
    <message>
        <source>Notes that are not judged, such as fakes and those in warps, are left out.</source>
        <translation>페이크나 워프 안의 노트처럼 판정되지 않는 노트는 제외됩니다.</translation>
    </message>
    <message>
        <source>Of a column’s notes that are due in the same millisecond, only the first is kept.</source>
        <translation>한 열에서 같은 밀리초에 오는 노트는 첫 번째만 남습니다.</translation>
    </message>
    <message>
        <source>Rolls become holds.</source>
        <translation>롤은 롱노트가 됩니다.</translation>
    </message>
    <message>
        <source>Lifts become taps.</source>
        <translation>리프트는 단노트가 됩니다.</translation>
    </message>
    <message>
        <source>Stops and delays keep their time, and scroll at 0.01x.</source>
        <translation>정지와 딜레이는 시간을 유지하며 0.01배로 스크롤됩니다.</translation>
    </message>
    <message>
        <source>Warps keep their time, but the notes no longer jump.</source>
        <translation>워프는 시간을 유지하지만 노트가 더는 순간 이동하지 않습니다.</translation>
    </message>
    <message>
        <source>Scroll ratios are held between 0.01 and 10.</source>
        <translation>스크롤 배율은 0.01~10으로 제한됩니다.</translation>
    </message>
    <message>
        <source>#%1 is left out.</source>
        <translation>#%1 태그는 제외됩니다.</translation>
    </message>
    <message>
        <source>Both players’ notes become one player’s.</source>
        <translation>두 플레이어의 노트가 한 플레이어의 노트로 합쳐집니다.</translation>
    </message>
    <message>
        <source>osu! counts whole milliseconds. The farthest that a note moved is %1 ms.</source>
        <translation>osu!는 밀리초를 정수로 셉니다. 노트가 최대 %1 ms 이동했습니다.</translation>
    </message>
    <message>
        <source>This chart is left out: the game does not know its type.</source>
        <translation>게임이 모르는 유형이어서 이 채보는 제외됩니다.</translation>
    </message>
    <message>
        <source>This chart has no #NOTES, so the game drops it.</source>
        <translation>이 채보에는 #NOTES가 없어 게임이 버립니다.</translation>
    </message>
    <message>
        <source>The game drops this chart: it has %1 of the six fields that it needs.</source>
        <translation>필요한 필드 6개 중 %1개만 있어 게임이 이 채보를 버립니다.</translation>
    </message>
    <message>
        <source>The game drops these notes: in an .ssc a chart starts with #NOTEDATA.</source>
        <translation>게임이 이 노트를 버립니다. .ssc의 채보는 #NOTEDATA로 시작해야 합니다.</translation>
    </message>
    <message>
        <source>in an .sm a later list replaces it</source>
        <translation>.sm에서는 뒤에 나온 목록이 이를 대체합니다</translation>
    </message>
    <message>
        <source>a chart has no timing of its own before #VERSION 0.7</source>
        <translation>#VERSION 0.7 이전에는 채보에 개별 타이밍이 없습니다</translation>
    </message>
    <message>
        <source>it belongs to the song, not to a chart</source>
        <translation>채보가 아니라 곡에 속합니다</translation>
    </message>
    <message>
        <source>only an .ssc can have it</source>
        <translation>.ssc에서만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>an .ssc calls it #STOPS</source>
        <translation>.ssc에서는 #STOPS라고 씁니다</translation>
    </message>
    <message>
        <source>The game ignores this #%1: %2.</source>
        <translation>게임은 이 #%1 태그를 무시합니다: %2.</translation>
    </message>
    <message>
        <source>The chart is too long to read past here.</source>
        <translation>채보가 너무 길어 이 뒤로는 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>More in this chart: %L1.</source>
        <translation>이 채보에 %L1개가 더 있습니다.</translation>
    </message>
    <message>
        <source>The game ignores the rest of this line: the chart has %1 columns.</source>
        <translation>채보의 열이 %1개이므로 게임은 이 줄의 나머지를 무시합니다.</translation>
    </message>
    <message>
        <source>The game does not know “%1” as a note, and leaves its column empty.</source>
        <translation>게임은 “%1” 문자를 노트로 인식하지 못해 그 열을 비워 둡니다.</translation>
    </message>
    <message>
        <source>The game ignores this tail: no hold is open in its column.</source>
        <translation>이 열에 시작된 롱노트가 없어 게임은 이 끝 노트를 무시합니다.</translation>
    </message>
    <message>
        <source>The game deletes this hold: it has no tail before its column’s next note.</source>
        <translation>같은 열의 다음 노트 전에 끝 노트가 없어 게임은 이 롱노트를 삭제합니다.</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>항목 제거</translation>
    </message>
    <message>
        <source>The game skips “%1” in #%2. %3</source>
        <translation>게임은 #%2의 “%1” 항목을 건너뜁니다. %3</translation>
    </message>
    <message>
        <source>This entry lacks a number. ITGmania reads 0, and StepMania 5.1 cannot load the song.</source>
        <translation>이 항목에 숫자가 빠져 있습니다. ITGmania는 0으로 읽고 StepMania 5.1은 곡을 불러오지 못합니다.</translation>
    </message>
    <message>
        <source>The game ends an entry of #%1 at this comma, and skips the digits after it.</source>
        <translation>게임은 이 쉼표에서 #%1 항목을 끝내고 그 뒤의 숫자를 건너뜁니다.</translation>
    </message>
    <message>
        <source>Use a decimal point</source>
        <translation>소수점 사용</translation>
    </message>
    <message>
        <source>The game replaces this entry with a later one on the same beat.</source>
        <translation>게임은 이 항목을 뒤에 나오는 같은 박의 항목으로 대체합니다.</translation>
    </message>
    <message>
        <source>Sort the list</source>
        <translation>목록 정렬</translation>
    </message>
    <message>
        <source>It needs a beat and a file.</source>
        <translation>박과 파일이 필요합니다.</translation>
    </message>
    <message>
        <source>#%1 is out of order here, which makes the game lose entries.</source>
        <translation>여기서 #%1의 순서가 어긋나 게임이 일부 항목을 잃습니다.</translation>
    </message>
    <message>
        <source>Footwork reads simfiles whose names end in .sm, .ssc, .dwi, .sma, .ksf or .osu.</source>
        <translation>Footwork는 이름이 .sm, .ssc, .dwi, .sma, .ksf, .osu로 끝나는 심파일을 읽습니다.</translation>
    </message>
    <message>
        <source>The name must end in .%1.</source>
        <translation>확장자는 .%1 형식이어야 합니다.</translation>
    </message>
    <message>
        <source>The game loads %1 from this folder, and not this file.</source>
        <translation>게임은 이 폴더에서 이 파일 대신 %1 파일을 불러옵니다.</translation>
    </message>
    <message>
        <source>Copy the song’s timing</source>
        <translation>곡 타이밍 복사</translation>
    </message>
    <message>
        <source>The game ignores this #OFFSET: a chart with no segments of its own uses the song’s.</source>
        <translation>게임은 이 #OFFSET을 무시합니다. 개별 세그먼트가 없는 채보는 곡의 오프셋을 사용합니다.</translation>
    </message>
    <message>
        <source>This chart has segments of its own but no BPM, so the game plays it at 60 BPM.</source>
        <translation>이 채보에는 개별 세그먼트가 있지만 BPM이 없어 게임이 60 BPM으로 재생합니다.</translation>
    </message>
    <message>
        <source>The game cannot play a chart of type “%1”. It stays in the file as it is.</source>
        <translation>게임은 “%1” 유형의 채보를 플레이할 수 없습니다. 채보는 파일에 그대로 남습니다.</translation>
    </message>
    <message>
        <source>The game does not know the difficulty “%1”, and lists the chart as %2.</source>
        <translation>게임은 “%1” 난이도를 몰라 채보를 %2 난이도로 표시합니다.</translation>
    </message>
    <message>
        <source>the song’s tags</source>
        <translation>곡의 태그</translation>
    </message>
    <message>
        <source>the song’s timing or backgrounds</source>
        <translation>곡의 타이밍 또는 배경</translation>
    </message>
    <message>
        <source>the list of charts</source>
        <translation>채보 목록</translation>
    </message>
    <message>
        <source>Keep it as text</source>
        <translation>텍스트로 유지</translation>
    </message>
    <message>
        <source>The game takes “//” for a comment, and cuts #%1 short here.</source>
        <translation>게임은 “//”를 주석으로 보고 #%1 값을 여기서 자릅니다.</translation>
    </message>
    <message>
        <source>The game takes “#” for a new tag, and cuts #%1 short here.</source>
        <translation>게임은 “#”을 새 태그로 보고 #%1 값을 여기서 자릅니다.</translation>
    </message>
    <message>
        <source>#%1 has no closing semicolon.</source>
        <translation>#%1 태그를 닫는 세미콜론이 없습니다.</translation>
    </message>
    <message>
        <source>Add the semicolon</source>
        <translation>세미콜론 추가</translation>
    </message>
    <message>
        <source>The game takes half of “%1” for a backslash, and misreads #%2. Convert the file to UTF-8.</source>
        <translation>게임은 “%1” 문자의 절반을 백슬래시로 보고 #%2 값을 잘못 읽습니다. 파일을 UTF-8로 변환하세요.</translation>
    </message>
    <message>
        <source>#%1 holds no number. ITGmania reads 0, and StepMania 5.1 cannot load the song.</source>
        <translation>#%1에 숫자가 없습니다. ITGmania는 0으로 읽고 StepMania 5.1은 곡을 불러오지 못합니다.</translation>
    </message>
    <message>
        <source>Remove the tag</source>
        <translation>태그 제거</translation>
    </message>
    <message>
        <source>The game stops at the comma, and reads #%1 as %2.</source>
        <translation>게임은 쉼표에서 읽기를 멈추므로 #%1 값은 %2입니다.</translation>
    </message>
    <message>
        <source>Use %1 seconds</source>
        <translation>%1초 사용</translation>
    </message>
    <message>
        <source>The game cuts #%1 short at this colon.</source>
        <translation>게임은 #%1 값을 이 콜론에서 자릅니다.</translation>
    </message>
    <message>
        <source>The game drops the backslashes from this path.</source>
        <translation>게임은 이 경로에서 백슬래시를 버립니다.</translation>
    </message>
    <message>
        <source>Use forward slashes</source>
        <translation>슬래시 사용</translation>
    </message>
    <message>
        <source>The game ignores “#%1”: its name has spaces.</source>
        <translation>이름에 공백이 있어 게임은 “#%1” 태그를 무시합니다.</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so the game garbles its text. It is shown as %1.</source>
        <translation>파일이 UTF-8이 아니어서 게임에서 글자가 깨집니다. 여기서는 %1 인코딩으로 표시합니다.</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>UTF-8로 변환</translation>
    </message>
    <message>
        <source>The game loses the rest of the chart at this colon.</source>
        <translation>게임은 이 콜론 뒤의 채보를 모두 잃습니다.</translation>
    </message>
    <message>
        <source>The game ignores the text after the notes.</source>
        <translation>게임은 노트 뒤의 텍스트를 무시합니다.</translation>
    </message>
    <message>
        <source>The lines end in a lone carriage return, which the game does not take for a line’s end.</source>
        <translation>줄이 캐리지 리턴만으로 끝나는데, 게임은 이를 줄 끝으로 보지 않습니다.</translation>
    </message>
    <message>
        <source>Use ordinary line ends</source>
        <translation>일반 줄 끝 사용</translation>
    </message>
    <message>
        <source>The song has no BPM, so the game plays it at 60 BPM.</source>
        <translation>곡에 BPM이 없어 게임이 60 BPM으로 재생합니다.</translation>
    </message>
    <message>
        <source>There is no BPM at beat 0, so the game drops the first and starts with the second.</source>
        <translation>0박에 BPM이 없어 게임은 첫 번째를 버리고 두 번째로 시작합니다.</translation>
    </message>
    <message>
        <source>The notes around beat %1 leave no room for a pattern.</source>
        <translation>%1박 주변의 노트 때문에 패턴을 넣을 자리가 없습니다.</translation>
    </message>
    <message>
        <source>A stream can have at most %L1 notes.</source>
        <translation>폭타의 노트는 최대 %L1개입니다.</translation>
    </message>
    <message>
        <source>There are no steps here to make a pattern of.</source>
        <translation>여기에는 패턴으로 만들 스텝이 없습니다.</translation>
    </message>
    <message>
        <source>This chart has no steps to thin.</source>
        <translation>이 채보에는 덜어 낼 스텝이 없습니다.</translation>
    </message>
    <message>
        <source>times</source>
        <translation>배</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>노트</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>To</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>곡선</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>직선</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>느린 시작</translation>
    </message>
    <message>
        <source>Slow end</source>
        <translation>느린 끝</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>부드럽게</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>왕복</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>바운스</translation>
    </message>
    <message>
        <source>Then go back</source>
        <translation>끝나면 원래대로</translation>
    </message>
    <message>
        <source>Stutter</source>
        <translation>스터터</translation>
    </message>
    <message>
        <source>Rushes to each line and waits there for the music.</source>
        <translation>각 선까지 빠르게 간 뒤 그 자리에서 음악을 기다립니다.</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>템포</translation>
    </message>
    <message>
        <source>Stop and Catch Up</source>
        <translation>정지 후 따라잡기</translation>
    </message>
    <message>
        <source>Stops at the start, then raises the tempo until the end. The notes between come later.</source>
        <translation>시작에서 멈춘 뒤 끝까지 템포를 올립니다. 그 사이의 노트는 늦어집니다.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>BPM Ramp</source>
        <translation>BPM 램프</translation>
    </message>
    <message>
        <source>Multiplies the tempo along a curve. Stops keep the notes on its lines in time; scaling keeps only those after it.</source>
        <translation>곡선을 따라 템포에 배율을 곱합니다. 정지 방식은 각 선 위의 노트 시점을 유지하고, 배율 조정 방식은 구간 뒤의 노트만 유지합니다.</translation>
    </message>
    <message>
        <source>Keep time by</source>
        <translation>시간 유지 방식</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>배율 조정</translation>
    </message>
    <message>
        <source>Speed Ramp</source>
        <translation>배속 램프</translation>
    </message>
    <message>
        <source>Stretches the whole field along a curve. No note moves in time.</source>
        <translation>곡선을 따라 필드 전체를 늘입니다. 노트의 시점은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Scroll Ramp</source>
        <translation>스크롤 램프</translation>
    </message>
    <message>
        <source>Spaces these beats along a curve. No note moves in time.</source>
        <translation>곡선을 따라 이 구간의 간격을 조절합니다. 노트의 시점은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Repeat a Cell</source>
        <translation>구간 반복</translation>
    </message>
    <message>
        <source>Copies the timing segments of these beats over those that follow.</source>
        <translation>이 구간의 타이밍 세그먼트를 뒤따르는 박에 덮어 복사합니다.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>복사 횟수</translation>
    </message>
    <message>
        <source>With the notes</source>
        <translation>노트 포함</translation>
    </message>
    <message>
        <source>Keep time</source>
        <translation>시간 유지</translation>
    </message>
    <message>
        <source>Changing Notes</source>
        <translation>바뀌는 노트</translation>
    </message>
    <message>
        <source>Shows a copy of the selected notes, then warps to the real ones just before they are due.</source>
        <translation>선택한 노트의 복사본을 보여 주다가 밟기 직전에 진짜 노트로 워프합니다.</translation>
    </message>
    <message>
        <source>They seem</source>
        <translation>겉모습</translation>
    </message>
    <message>
        <source>Taps</source>
        <translation>단노트</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>좌우 반전</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>숨김</translation>
    </message>
    <message>
        <source>They are</source>
        <translation>실제</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>원래대로</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>전환</translation>
    </message>
    <message>
        <source>beats early</source>
        <translation>박 전</translation>
    </message>
    <message>
        <source>Region to Stop</source>
        <translation>구간을 정지로</translation>
    </message>
    <message>
        <source>Takes out these beats, and stops for as long as they took.</source>
        <translation>이 구간을 들어내고 그 길이만큼 정지합니다.</translation>
    </message>
    <message>
        <source>Region to Delay</source>
        <translation>구간을 딜레이로</translation>
    </message>
    <message>
        <source>Takes out these beats, and waits as long before the next.</source>
        <translation>이 구간을 들어내고 다음 박 전에 그 길이만큼 기다립니다.</translation>
    </message>
    <message>
        <source>Region to Warp</source>
        <translation>구간을 워프로</translation>
    </message>
    <message>
        <source>Stops for as long as these beats took, then skips them. Their notes are not judged.</source>
        <translation>이 구간의 길이만큼 정지한 뒤 구간을 건너뜁니다. 그 안의 노트는 판정되지 않습니다.</translation>
    </message>
    <message>
        <source>Region to Fake</source>
        <translation>구간을 페이크로</translation>
    </message>
    <message>
        <source>Shows the notes of these beats without judging them.</source>
        <translation>이 구간의 노트를 판정 없이 보여 줍니다.</translation>
    </message>
    <message>
        <source>Select the notes that are to change.</source>
        <translation>바꿀 노트를 선택하세요.</translation>
    </message>
    <message>
        <source>The change would fall in a warp or a fake span. Choose another lead.</source>
        <translation>전환 시점이 워프나 페이크 구간에 들어갑니다. 몇 박 전에 바뀔지 다시 정하세요.</translation>
    </message>
    <message>
        <source>These beats take %1 s, and can pay only for a shorter stop.</source>
        <translation>이 구간은 %1초이므로 그보다 짧은 정지만 보정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Stops can pay only for a faster tempo. Use ratios from 1, or scale the ramp.</source>
        <translation>정지로는 빨라진 템포만 보정할 수 있습니다. 1 이상의 배율을 쓰거나 배율 조정 방식을 사용하세요.</translation>
    </message>
    <message>
        <source>%1 has notes inside these beats, which would be lost.</source>
        <translation>%1의 이 구간에 노트가 있어 사라지게 됩니다.</translation>
    </message>
    <message>
        <source>There is no room between these notes.</source>
        <translation>이 노트들 사이에 빈자리가 없습니다.</translation>
    </message>
    <message>
        <source>The copies would go past beat %1.</source>
        <translation>복사본이 %1박을 넘어가게 됩니다.</translation>
    </message>
    <message>
        <source>These beats have no timing segments to repeat.</source>
        <translation>이 구간에는 반복할 타이밍 세그먼트가 없습니다.</translation>
    </message>
    <message>
        <source>The notes from beat %1 on could not be kept at their times. Take more beats, or smaller values.</source>
        <translation>%1박 이후 노트의 시점을 유지할 수 없습니다. 구간을 늘리거나 값을 줄이세요.</translation>
    </message>
    <message>
        <source>A negative BPM or stop is in the way. In an .ssc it would be a warp.</source>
        <translation>음수 BPM이나 음수 정지가 방해됩니다. .ssc에서는 워프에 해당합니다.</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>저장을 취소했습니다.</translation>
    </message>
    <message>
        <source>The file has changed on disk since it was edited here, so a save leaves it as it is.</source>
        <translation>여기서 편집한 뒤 디스크의 파일이 바뀌어, 저장해도 이 파일은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Open the song and save it as an .ssc first.</source>
        <translation>먼저 곡을 열어 .ssc로 저장하세요.</translation>
    </message>
    <message>
        <source>It cannot be read as a song.</source>
        <translation>곡으로 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The game reads only a section that is spelled exactly [Group].</source>
        <translation>게임은 철자가 정확히 [Group]인 섹션만 읽습니다.</translation>
    </message>
    <message>
        <source>Correct the spelling</source>
        <translation>철자 수정</translation>
    </message>
    <message>
        <source>The game ignores “%1”: it is spelled %2.</source>
        <translation>게임은 “%1” 항목을 무시합니다. 올바른 철자는 %2입니다.</translation>
    </message>
    <message>
        <source>The game ignores the sync “%1”: it must be NULL or ITG, in capitals.</source>
        <translation>게임은 싱크 “%1” 값을 무시합니다. 대문자로 NULL 또는 ITG여야 합니다.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Without one the game shows the folder’s name.</source>
        <translation>없으면 게임은 폴더 이름을 표시합니다.</translation>
    </message>
    <message>
        <source>Latin title</source>
        <translation>로마자 제목</translation>
    </message>
    <message>
        <source>In Latin letters, for players who choose them.</source>
        <translation>로마자 표기를 선택한 플레이어에게 표시됩니다.</translation>
    </message>
    <message>
        <source>Sort title</source>
        <translation>정렬용 제목</translation>
    </message>
    <message>
        <source>Sorts the pack in place of the folder’s name.</source>
        <translation>폴더 이름 대신 팩 정렬에 사용됩니다.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>시리즈</translation>
    </message>
    <message>
        <source>The same for packs that belong together.</source>
        <translation>함께 묶이는 팩에는 같은 값을 씁니다.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>연도</translation>
    </message>
    <message>
        <source>When the pack was released.</source>
        <translation>팩이 배포된 때입니다.</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>배너</translation>
    </message>
    <message>
        <source>A picture in the pack’s folder. Without one the game takes the first.</source>
        <translation>팩 폴더 안의 이미지입니다. 없으면 게임은 첫 번째 이미지를 사용합니다.</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>싱크</translation>
    </message>
    <message>
        <source>NULL if the steps lie on the sound, ITG if 9 ms before it. Changing this moves no song.</source>
        <translation>스텝이 소리와 일치하면 NULL, 9 ms 앞서면 ITG입니다. 바꿔도 곡은 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>The sync must be NULL or ITG.</source>
        <translation>싱크는 NULL 또는 ITG여야 합니다.</translation>
    </message>
    <message>
        <source>The year must be a whole number, such as 2005.</source>
        <translation>연도는 2005 같은 정수여야 합니다.</translation>
    </message>
    <message>
        <source>A value in Pack.ini cannot hold a line break or end in a backslash.</source>
        <translation>Pack.ini의 값은 줄 바꿈을 포함하거나 백슬래시로 끝날 수 없습니다.</translation>
    </message>
    <message>
        <source>The file is in %1, and the game reads only UTF-8.</source>
        <translation>파일이 %1 인코딩인데 게임은 UTF-8만 읽습니다.</translation>
    </message>
    <message>
        <source>The game ignores a Pack.ini that has no Version.</source>
        <translation>게임은 Version이 없는 Pack.ini를 무시합니다.</translation>
    </message>
    <message>
        <source>Add Version=1</source>
        <translation>Version=1 추가</translation>
    </message>
    <message>
        <source>The game finds no keys: each needs a line of its own, after the line [Group].</source>
        <translation>게임이 키를 찾지 못합니다. 키는 [Group] 줄 뒤에 한 줄에 하나씩 있어야 합니다.</translation>
    </message>
    <message>
        <source>The game needs each song in a folder of its own. Songs directly in the pack’s: %1.</source>
        <translation>게임에서는 곡마다 별도의 폴더가 필요합니다. 팩 폴더에 바로 들어 있는 곡: %1.</translation>
    </message>
    <message>
        <source>Banner names “%1”, which is not in the pack’s folder.</source>
        <translation>Banner에 지정된 “%1” 파일이 팩 폴더에 없습니다.</translation>
    </message>
    <message>
        <source>The folder has no songs that can be read.</source>
        <translation>폴더에 읽을 수 있는 곡이 없습니다.</translation>
    </message>
    <message>
        <source>The song is left out.</source>
        <translation>이 곡은 제외됩니다.</translation>
    </message>
    <message>
        <source>“%1” is outside the pack, and so not in the zip.</source>
        <translation>“%1” 파일은 팩 밖에 있어 zip에 포함되지 않습니다.</translation>
    </message>
    <message>
        <source>The sound goes in as it is.</source>
        <translation>소리는 그대로 포함됩니다.</translation>
    </message>
    <message>
        <source>The song goes in as it is.</source>
        <translation>곡은 그대로 포함됩니다.</translation>
    </message>
    <message>
        <source>In the .sm copy: %1</source>
        <translation>.sm 사본에서: %1</translation>
    </message>
    <message>
        <source>There is no .sm copy.</source>
        <translation>.sm 사본은 만들지 않습니다.</translation>
    </message>
    <message>
        <source>The file is left out: %1.</source>
        <translation>파일이 제외됩니다: %1.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>그런 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>그런 파일이나 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>폴더를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The file cannot be read to its end.</source>
        <translation>파일을 끝까지 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The zip cannot be written: %1.</source>
        <translation>zip을 쓸 수 없습니다: %1.</translation>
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
        <translation>Way off</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Miss</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>놓침</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>지뢰</translation>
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
        <translation>파일</translation>
    </message>
    <message>
        <source>A picture, movie or animation folder in the song’s folder.</source>
        <translation>곡 폴더 안의 이미지, 동영상 또는 애니메이션 폴더입니다.</translation>
    </message>
    <message>
        <source>Play rate</source>
        <translation>재생 속도</translation>
    </message>
    <message>
        <source>How fast a movie or animation runs.</source>
        <translation>동영상이나 애니메이션의 재생 속도입니다.</translation>
    </message>
    <message>
        <source>Crossfade</source>
        <translation>크로스페이드</translation>
    </message>
    <message>
        <source>Fades in, unless a transition is named.</source>
        <translation>전환 효과를 지정하지 않았으면 서서히 나타납니다.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>되감기</translation>
    </message>
    <message>
        <source>Starts a movie from its beginning, unless an effect is named.</source>
        <translation>효과를 지정하지 않았으면 동영상을 처음부터 재생합니다.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Repeats a movie, unless an effect is named.</source>
        <translation>효과를 지정하지 않았으면 동영상을 반복합니다.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>효과</translation>
    </message>
    <message>
        <source>One of the game’s BackgroundEffects.</source>
        <translation>게임의 BackgroundEffects 중 하나입니다.</translation>
    </message>
    <message>
        <source>Second file</source>
        <translation>두 번째 파일</translation>
    </message>
    <message>
        <source>For the effects that mix two.</source>
        <translation>두 파일을 섞는 효과에 사용됩니다.</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>전환 효과</translation>
    </message>
    <message>
        <source>One of the game’s BackgroundTransitions.</source>
        <translation>게임의 BackgroundTransitions 중 하나입니다.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Tints the file: #RRGGBBAA, or r^g^b^a from 0 to 1.</source>
        <translation>파일에 색을 입힙니다. #RRGGBBAA 또는 0~1 범위의 r^g^b^a입니다.</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>두 번째 색</translation>
    </message>
    <message>
        <source>Tints the second file.</source>
        <translation>두 번째 파일에 색을 입힙니다.</translation>
    </message>
    <message>
        <source>beats</source>
        <translation>박</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Sets the tempo from here on.</source>
        <translation>여기서부터의 템포를 정합니다.</translation>
    </message>
    <message>
        <source>Beats a minute. In an .sm a negative tempo skips beats.</source>
        <translation>분당 박 수입니다. .sm에서 음수 템포는 박을 건너뜁니다.</translation>
    </message>
    <message>
        <source>Pauses the chart after this row’s notes are hit.</source>
        <translation>이 행의 노트를 밟은 뒤 채보를 멈춥니다.</translation>
    </message>
    <message>
        <source>How long the chart stands still. In an .sm a negative stop skips beats.</source>
        <translation>채보가 멈춰 있는 시간입니다. .sm에서 음수 정지는 박을 건너뜁니다.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>딜레이</translation>
    </message>
    <message>
        <source>Pauses the chart before this row’s notes are hit.</source>
        <translation>이 행의 노트를 밟기 전에 채보를 멈춥니다.</translation>
    </message>
    <message>
        <source>How long the chart stands still.</source>
        <translation>채보가 멈춰 있는 시간입니다.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>워프</translation>
    </message>
    <message>
        <source>Skips beats in no time. Their notes are not judged.</source>
        <translation>박을 순식간에 건너뜁니다. 그 안의 노트는 판정되지 않습니다.</translation>
    </message>
    <message>
        <source>How far the chart jumps.</source>
        <translation>채보가 건너뛰는 길이입니다.</translation>
    </message>
    <message>
        <source>Time signature</source>
        <translation>박자표</translation>
    </message>
    <message>
        <source>Sets where the bar lines fall. It does not change the timing.</source>
        <translation>마디선의 위치를 정합니다. 타이밍은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>박 수</translation>
    </message>
    <message>
        <source>to a bar</source>
        <translation>개/마디</translation>
    </message>
    <message>
        <source>The upper number, such as the 3 of 3/4.</source>
        <translation>3/4의 3처럼 위쪽 숫자입니다.</translation>
    </message>
    <message>
        <source>Note value</source>
        <translation>기준 음표</translation>
    </message>
    <message>
        <source>ths</source>
        <translation>분음표</translation>
    </message>
    <message>
        <source>The lower number: 4 counts beats, 8 half beats.</source>
        <translation>아래쪽 숫자입니다. 4는 한 박, 8은 반 박 단위로 셉니다.</translation>
    </message>
    <message>
        <source>Tickcount</source>
        <translation>틱 수</translation>
    </message>
    <message>
        <source>Sets how often a hold adds to the combo in pump.</source>
        <translation>펌프에서 롱노트가 콤보를 올리는 빈도를 정합니다.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>틱</translation>
    </message>
    <message>
        <source>a beat</source>
        <translation>개/박</translation>
    </message>
    <message>
        <source>From 0, for none, to 48.</source>
        <translation>0(없음)부터 48까지입니다.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>콤보</translation>
    </message>
    <message>
        <source>Sets what each step counts for in the combo.</source>
        <translation>스텝 하나를 몇 콤보로 셀지 정합니다.</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Hit</translation>
    </message>
    <message>
        <source>What a hit adds to the combo.</source>
        <translation>노트를 밟았을 때 콤보에 더하는 값입니다.</translation>
    </message>
    <message>
        <source>What a miss adds to the miss combo.</source>
        <translation>노트를 놓쳤을 때 미스 콤보에 더하는 값입니다.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>배속</translation>
    </message>
    <message>
        <source>Stretches the whole note field, at once or over a ramp.</source>
        <translation>노트 필드 전체를 즉시 또는 서서히 늘입니다.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Multiplies the player’s speed.</source>
        <translation>플레이어의 배속에 곱합니다.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>램프</translation>
    </message>
    <message>
        <source>How long it takes to get there; 0 is at once.</source>
        <translation>그 값에 이르는 데 걸리는 시간입니다. 0이면 즉시 바뀝니다.</translation>
    </message>
    <message>
        <source>Ramp in</source>
        <translation>램프 단위</translation>
    </message>
    <message>
        <source>The unit of the ramp.</source>
        <translation>램프의 단위입니다.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>스크롤</translation>
    </message>
    <message>
        <source>Sets the spacing of the notes from here on, without changing when they are due.</source>
        <translation>밟는 시점은 그대로 두고 여기서부터의 노트 간격을 정합니다.</translation>
    </message>
    <message>
        <source>0 stacks the notes, and a negative ratio runs backwards.</source>
        <translation>0이면 노트가 겹쳐 쌓이고, 음수이면 거꾸로 흐릅니다.</translation>
    </message>
    <message>
        <source>Fake</source>
        <translation>페이크</translation>
    </message>
    <message>
        <source>Shows the notes of a span without judging them.</source>
        <translation>구간의 노트를 판정 없이 보여 줍니다.</translation>
    </message>
    <message>
        <source>The row at the end is judged again.</source>
        <translation>끝에 있는 행부터 다시 판정됩니다.</translation>
    </message>
    <message>
        <source>Names a part of the song.</source>
        <translation>곡의 한 부분에 이름을 붙입니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Any text without a comma or an equals sign.</source>
        <translation>쉼표와 등호가 없는 아무 텍스트나 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Changes the picture or movie behind the notes.</source>
        <translation>노트 뒤의 이미지나 동영상을 바꿉니다.</translation>
    </message>
    <message>
        <source>Background 2</source>
        <translation>배경 2</translation>
    </message>
    <message>
        <source>Changes the layer drawn over the background.</source>
        <translation>배경 위에 그리는 레이어를 바꿉니다.</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>전경</translation>
    </message>
    <message>
        <source>Starts an animation in front of the notes.</source>
        <translation>노트 앞에서 애니메이션을 시작합니다.</translation>
    </message>
    <message>
        <source>StepMania 5 and ITGmania do not show .ini or .xml files.</source>
        <translation>StepMania 5와 ITGmania는 .ini나 .xml 파일을 표시하지 않습니다.</translation>
    </message>
    <message>
        <source>The value must be a number other than 0.</source>
        <translation>값은 0이 아닌 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>Only an .sm can have a negative BPM or stop. Use a warp.</source>
        <translation>음수 BPM과 음수 정지는 .sm에서만 쓸 수 있습니다. 워프를 사용하세요.</translation>
    </message>
    <message>
        <source>The value must be a number above 0.</source>
        <translation>값은 0보다 큰 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>The length must be at least 1/48 beat.</source>
        <translation>길이는 1/48박 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Both numbers must be at least 1.</source>
        <translation>두 숫자 모두 1 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>The ramp cannot be negative.</source>
        <translation>램프는 음수일 수 없습니다.</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>%1st</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>%1nd</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>%1rd</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>부제</translation>
    </message>
    <message>
        <source>Shown under the title.</source>
        <translation>제목 아래에 표시됩니다.</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>아티스트</translation>
    </message>
    <message>
        <source>Who made the music.</source>
        <translation>음악을 만든 사람입니다.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음악</translation>
    </message>
    <message>
        <source>The audio file, from the song’s folder.</source>
        <translation>곡 폴더를 기준으로 한 오디오 파일입니다.</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>장르</translation>
    </message>
    <message>
        <source>Used for sorting songs.</source>
        <translation>곡 정렬에 사용됩니다.</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>제작자</translation>
    </message>
    <message>
        <source>Who made the simfile.</source>
        <translation>심파일을 만든 사람입니다.</translation>
    </message>
    <message>
        <source>The picture in the song list.</source>
        <translation>곡 목록에 나오는 이미지입니다.</translation>
    </message>
    <message>
        <source>The picture behind the notes.</source>
        <translation>노트 뒤에 나오는 이미지입니다.</translation>
    </message>
    <message>
        <source>Preview start</source>
        <translation>미리 듣기 시작</translation>
    </message>
    <message>
        <source>Where the song list’s excerpt starts, in seconds.</source>
        <translation>곡 목록의 미리 듣기가 시작하는 위치(초)입니다.</translation>
    </message>
    <message>
        <source>Preview length</source>
        <translation>미리 듣기 길이</translation>
    </message>
    <message>
        <source>In seconds; 12 when left empty.</source>
        <translation>초 단위이며 비워 두면 12입니다.</translation>
    </message>
    <message>
        <source>Display BPM</source>
        <translation>표시 BPM</translation>
    </message>
    <message>
        <source>150, a range such as 100:200, or * to hide it.</source>
        <translation>150 같은 값이나 100:200 같은 범위를 쓰고, 숨기려면 *를 씁니다.</translation>
    </message>
    <message>
        <source>Selectable</source>
        <translation>선택 가능</translation>
    </message>
    <message>
        <source>NO hides the song.</source>
        <translation>NO이면 곡을 숨깁니다.</translation>
    </message>
    <message>
        <source>Latin subtitle</source>
        <translation>로마자 부제</translation>
    </message>
    <message>
        <source>Latin artist</source>
        <translation>로마자 아티스트</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Where the song comes from.</source>
        <translation>곡의 출처입니다.</translation>
    </message>
    <message>
        <source>CD title</source>
        <translation>CD 타이틀</translation>
    </message>
    <message>
        <source>The author’s small logo.</source>
        <translation>제작자의 작은 로고입니다.</translation>
    </message>
    <message>
        <source>Jacket</source>
        <translation>재킷</translation>
    </message>
    <message>
        <source>A square cover picture.</source>
        <translation>정사각형 표지 이미지입니다.</translation>
    </message>
    <message>
        <source>CD image</source>
        <translation>CD 이미지</translation>
    </message>
    <message>
        <source>A picture of a disc.</source>
        <translation>디스크 모양의 이미지입니다.</translation>
    </message>
    <message>
        <source>Disc image</source>
        <translation>디스크 이미지</translation>
    </message>
    <message>
        <source>A wide picture for pump themes.</source>
        <translation>펌프 테마용 가로 이미지입니다.</translation>
    </message>
    <message>
        <source>Preview sound</source>
        <translation>미리 듣기 음원</translation>
    </message>
    <message>
        <source>Played in the song list in place of the excerpt.</source>
        <translation>곡 목록에서 미리 듣기 구간 대신 재생됩니다.</translation>
    </message>
    <message>
        <source>Preview movie</source>
        <translation>미리 보기 영상</translation>
    </message>
    <message>
        <source>Played in the song list by some themes.</source>
        <translation>일부 테마의 곡 목록에서 재생됩니다.</translation>
    </message>
    <message>
        <source>Lyrics</source>
        <translation>가사</translation>
    </message>
    <message>
        <source>An .lrc file.</source>
        <translation>.lrc 파일입니다.</translation>
    </message>
    <message>
        <source>Last second</source>
        <translation>종료 시점</translation>
    </message>
    <message>
        <source>The song lasts at least until this second.</source>
        <translation>곡이 적어도 이 시점(초)까지 이어집니다.</translation>
    </message>
    <message>
        <source>Keysounds</source>
        <translation>키음</translation>
    </message>
    <message>
        <source>Sound files between commas, numbered from 0.</source>
        <translation>쉼표로 구분한 소리 파일이며 번호는 0부터입니다.</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>악기</translation>
    </message>
    <message>
        <source>Guitar=file,Rhythm=file,Bass=file</source>
        <translation>Guitar=파일,Rhythm=파일,Bass=파일</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>어택</translation>
    </message>
    <message>
        <source>TIME=s:LEN=s:MODS=text, repeated.</source>
        <translation>TIME=초:LEN=초:MODS=텍스트를 반복합니다.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>The game and style.</source>
        <translation>게임과 스타일입니다.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>The slot in the song list.</source>
        <translation>곡 목록에서 차지하는 칸입니다.</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>The rating, from 1.</source>
        <translation>1부터 시작하는 난이도 수치입니다.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>In an .sm it also serves as credit and name.</source>
        <translation>.sm에서는 제작자와 이름으로도 쓰입니다.</translation>
    </message>
    <message>
        <source>Tells edits apart.</source>
        <translation>Edit 채보를 서로 구별합니다.</translation>
    </message>
    <message>
        <source>Who stepped this chart.</source>
        <translation>이 채보를 만든 사람입니다.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>스타일</translation>
    </message>
    <message>
        <source>Such as Pad or Keyboard.</source>
        <translation>예: Pad, Keyboard</translation>
    </message>
    <message>
        <source>Replaces the song’s for this chart.</source>
        <translation>이 채보에서 곡의 값을 대체합니다.</translation>
    </message>
    <message>
        <source>Replace the song’s for this chart.</source>
        <translation>이 채보에서 곡의 값을 대체합니다.</translation>
    </message>
    <message>
        <source>Radar values</source>
        <translation>레이더 값</translation>
    </message>
    <message>
        <source>The game works these out again when it loads.</source>
        <translation>게임이 불러올 때 다시 계산합니다.</translation>
    </message>
    <message>
        <source>A demo that starts with “A” is in an older, compressed form, which Footwork does not read.</source>
        <translation>“A”로 시작하는 데모는 예전의 압축 형식이어서 Footwork가 읽지 않습니다.</translation>
    </message>
    <message>
        <source>A demo starts with its number of frames and a colon, as in “14:0|18247202|0”.</source>
        <translation>데모는 “14:0|18247202|0”처럼 프레임 수와 콜론으로 시작합니다.</translation>
    </message>
    <message>
        <source>%1 is not a digit. The game would read this whole number as 0.</source>
        <translation>%1 문자는 숫자가 아닙니다. 게임은 이 수 전체를 0으로 읽습니다.</translation>
    </message>
    <message>
        <source>The game reads a number followed by white space as 0.</source>
        <translation>게임은 뒤에 공백이 붙은 수를 0으로 읽습니다.</translation>
    </message>
    <message>
        <source>Remove the white space</source>
        <translation>공백 제거</translation>
    </message>
    <message>
        <source>A frame is written “LRJT”, with a dot for each key that is up, as in “.RJ.”.</source>
        <translation>프레임은 “LRJT”로 쓰고, “.RJ.”처럼 누르지 않은 키는 점으로 표시합니다.</translation>
    </message>
    <message>
        <source>Turned, the selection would be taller than the level.</source>
        <translation>회전하면 선택 영역이 레벨보다 높아집니다.</translation>
    </message>
    <message>
        <source>%1 is a number from %2 to %3.</source>
        <translation>%1 값은 %2~%3 범위의 숫자입니다.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>무기</translation>
    </message>
    <message>
        <source>Zap</source>
        <translation>전기</translation>
    </message>
    <message>
        <source>Seeker</source>
        <translation>추적</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>레이저</translation>
    </message>
    <message>
        <source>Chaingun</source>
        <translation>체인건</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Follow walls clockwise</source>
        <translation>벽 따라 시계 방향</translation>
    </message>
    <message>
        <source>Follow walls anticlockwise</source>
        <translation>벽 따라 반시계 방향</translation>
    </message>
    <message>
        <source>Roam clockwise</source>
        <translation>시계 방향 배회</translation>
    </message>
    <message>
        <source>Roam anticlockwise</source>
        <translation>반시계 방향 배회</translation>
    </message>
    <message>
        <source>Alternate</source>
        <translation>번갈아</translation>
    </message>
    <message>
        <source>Quasi-random</source>
        <translation>유사 무작위</translation>
    </message>
    <message>
        <source>Stand still</source>
        <translation>제자리</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>오른쪽 아래</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>왼쪽 아래</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>왼쪽 위</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>오른쪽 위</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>세기</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>함정</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>면</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래쪽</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Switch x</source>
        <translation>스위치 x</translation>
    </message>
    <message>
        <source>Switch y</source>
        <translation>스위치 y</translation>
    </message>
    <message>
        <source>Zap drone</source>
        <translation>전기 드론</translation>
    </message>
    <message>
        <source>Seeker drone</source>
        <translation>추적 드론</translation>
    </message>
    <message>
        <source>Laser drone</source>
        <translation>레이저 드론</translation>
    </message>
    <message>
        <source>Chaingun drone</source>
        <translation>체인건 드론</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>드론</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>잠긴 문</translation>
    </message>
    <message>
        <source>Trap door</source>
        <translation>함정 문</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>Bounce block</source>
        <translation>바운스 블록</translation>
    </message>
    <message>
        <source>Launch pad</source>
        <translation>점프대</translation>
    </message>
    <message>
        <source>Gauss turret</source>
        <translation>가우스 포탑</translation>
    </message>
    <message>
        <source>Floor guard</source>
        <translation>플로어 가드</translation>
    </message>
    <message>
        <source>Ninja</source>
        <translation>닌자</translation>
    </message>
    <message>
        <source>One-way platform</source>
        <translation>일방통행 발판</translation>
    </message>
    <message>
        <source>Thwump</source>
        <translation>쿵쿵 블록</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Rocket launcher</source>
        <translation>로켓 발사기</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>출구</translation>
    </message>
    <message>
        <source>The game cannot read $, #, &amp;, +, % or a line end in a name.</source>
        <translation>게임은 이름에 있는 $, #, &amp;, +, % 문자나 줄 바꿈을 읽지 못합니다.</translation>
    </message>
    <message>
        <source>%1 is no tile. Tiles are the characters from “0” to “Q”.</source>
        <translation>%1 문자는 타일이 아닙니다. 타일은 “0”부터 “Q”까지의 문자입니다.</translation>
    </message>
    <message>
        <source>A level has %1 tiles, and this one has %2.</source>
        <translation>레벨의 타일은 %1개여야 하는데 이 레벨에는 %2개가 있습니다.</translation>
    </message>
    <message>
        <source>The level has no ninja. Add one, such as “5^396,300”.</source>
        <translation>레벨에 닌자가 없습니다. “5^396,300”처럼 추가하세요.</translation>
    </message>
    <message>
        <source>N v1.4 has no object of this type, so it takes no part.</source>
        <translation>N v1.4에는 이 유형의 오브젝트가 없어 플레이에 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>This object is off the map or has an odd value, so the result may not match the game.</source>
        <translation>이 오브젝트는 맵 밖에 있거나 값이 이상해서 결과가 게임과 다를 수 있습니다.</translation>
    </message>
    <message>
        <source>These mods or triggers change play in NReality. Footwork keeps them, and plays as v1.4 does.</source>
        <translation>이 모드나 트리거는 NReality에서 플레이를 바꿉니다. Footwork는 이를 보존하되 v1.4와 똑같이 재생합니다.</translation>
    </message>
    <message>
        <source>A level may have at most %L1 objects, and %L2 enemies, doors and bounce blocks.</source>
        <translation>레벨에는 오브젝트를 최대 %L1개, 적과 문과 바운스 블록을 최대 %L2개 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>No line of this libTAS input presses Space, which starts the level.</source>
        <translation>이 libTAS 입력에는 레벨을 시작하는 Space를 누르는 줄이 없습니다.</translation>
    </message>
    <message>
        <source>The game stops reading at this “&amp;”, and will not list the levels after it.</source>
        <translation>게임은 이 “&amp;”에서 읽기를 멈추고 그 뒤의 레벨을 표시하지 않습니다.</translation>
    </message>
    <message>
        <source>A “$” starts a record, “$name#author#type#level#”, and this one has no level.</source>
        <translation>“$”는 “$name#author#type#level#” 형식의 레코드를 시작하는데, 이 레코드에는 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>crushed</source>
        <translation>압사</translation>
    </message>
    <message>
        <source>a hard landing</source>
        <translation>추락</translation>
    </message>
    <message>
        <source>a mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>a thwump</source>
        <translation>쿵쿵 블록</translation>
    </message>
    <message>
        <source>a floor guard</source>
        <translation>플로어 가드</translation>
    </message>
    <message>
        <source>a zap drone</source>
        <translation>전기 드론</translation>
    </message>
    <message>
        <source>a rocket</source>
        <translation>로켓</translation>
    </message>
    <message>
        <source>a laser</source>
        <translation>레이저</translation>
    </message>
    <message>
        <source>a chaingun</source>
        <translation>체인건</translation>
    </message>
    <message>
        <source>a gauss turret</source>
        <translation>가우스 포탑</translation>
    </message>
    <message>
        <source>Finished on frame %1 (%2 s) with %3 gold, for a score of %4.</source>
        <translation>%1프레임(%2초)에 골드 %3개로 클리어했습니다. 점수는 %4입니다.</translation>
    </message>
    <message>
        <source>Died on frame %1: %2.</source>
        <translation>%1프레임에 사망했습니다: %2.</translation>
    </message>
    <message>
        <source>Unfinished at frame %1, with %2 gold.</source>
        <translation>%1프레임까지 클리어하지 못했습니다. 골드는 %2개입니다.</translation>
    </message>
    <message>
        <source>The run is over on frame %1. Start from an earlier frame.</source>
        <translation>주행이 %1프레임에 끝납니다. 더 앞의 프레임에서 시작하세요.</translation>
    </message>
    <message>
        <source>The level has no exit to find a route to.</source>
        <translation>레벨에 루트를 찾을 출구가 없습니다.</translation>
    </message>
    <message>
        <source>The clock has run out by then. Start from an earlier frame.</source>
        <translation>그때는 이미 제한 시간이 끝난 뒤입니다. 더 앞의 프레임에서 시작하세요.</translation>
    </message>
    <message>
        <source>The run relies on jumps that no keyboard could play, so it cannot be improved.</source>
        <translation>이 주행은 키보드로 입력할 수 없는 점프에 의존하므로 개선할 수 없습니다.</translation>
    </message>
    <message>
        <source>Only a run that finishes can be improved. %1</source>
        <translation>클리어한 주행만 개선할 수 있습니다. %1</translation>
    </message>
    <message>
        <source>At most %1 frames can be improved at once. Choose a part of the run.</source>
        <translation>한 번에 최대 %1프레임까지 개선할 수 있습니다. 주행의 일부를 선택하세요.</translation>
    </message>
    <message>
        <source>Its encoding (%1) cannot be read.</source>
        <translation>인코딩(%1)을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Cannot load &quot;%1&quot;: %2</source>
        <translation>&quot;%1&quot; 파일을 불러올 수 없습니다: %2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>소리가 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>It is not a movie in a format that the game plays, or it is badly damaged.</source>
        <translation>게임이 재생하는 형식의 동영상이 아니거나 심하게 손상되었습니다.</translation>
    </message>
    <message>
        <source>It is not Ogg Vorbis, MP3, WAV, FLAC or Opus audio, or it is badly damaged.</source>
        <translation>Ogg Vorbis, MP3, WAV, FLAC, Opus 오디오가 아니거나 심하게 손상되었습니다.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>그런 파일이 없습니다.</translation>
    </message>
    <message>
        <source>None of its frames can be decoded.</source>
        <translation>디코딩할 수 있는 프레임이 없습니다.</translation>
    </message>
    <message>
        <source>Its frames cannot be converted.</source>
        <translation>프레임을 변환할 수 없습니다.</translation>
    </message>
    <message>
        <source>Its frames are larger than 4096×2304.</source>
        <translation>프레임이 4096×2304보다 큽니다.</translation>
    </message>
    <message>
        <source>There is no decoder for its video.</source>
        <translation>이 영상에 맞는 디코더가 없습니다.</translation>
    </message>
    <message>
        <source>libav cannot encode this.</source>
        <translation>libav로 인코딩할 수 없습니다.</translation>
    </message>
    <message>
        <source>Its %1 channels cannot be mixed to stereo.</source>
        <translation>채널 %1개를 스테레오로 믹스할 수 없습니다.</translation>
    </message>
    <message>
        <source>More problems of this kind follow, and are not listed.</source>
        <translation>같은 종류의 문제가 더 있지만 표시하지 않습니다.</translation>
    </message>
    <message>
        <source>“%1” is not a known text encoding.</source>
        <translation>“%1”: 알 수 없는 텍스트 인코딩입니다.</translation>
    </message>
    <message>
        <source>This file is in %1, which has no “%2”. Convert it to UTF-8 first.</source>
        <translation>이 파일의 인코딩인 %1에는 “%2” 문자가 없습니다. 먼저 UTF-8로 변환하세요.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>파일을 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>No graphic has its name.</source>
        <translation>이름이 같은 그래픽이 없습니다.</translation>
    </message>
    <message>
        <source>It holds other actors, which show with the whole screen.</source>
        <translation>다른 액터를 담고 있으며, 화면 전체를 볼 때 표시됩니다.</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, GIF or BMP picture within the limits.</source>
        <translation>한도 이내의 PNG, JPEG, GIF, BMP 이미지가 아닙니다.</translation>
    </message>
    <message>
        <source>The theme has no font for it.</source>
        <translation>테마에 해당 글꼴이 없습니다.</translation>
    </message>
    <message>
        <source>Text in %1</source>
        <translation>%1 글꼴의 텍스트</translation>
    </message>
    <message>
        <source>Text in the system&apos;s font. %1</source>
        <translation>시스템 글꼴의 텍스트입니다. %1</translation>
    </message>
    <message>
        <source>Placeholder. %1</source>
        <translation>자리 표시자입니다. %1</translation>
    </message>
    <message>
        <source>A font may have at most %1 glyphs.</source>
        <translation>글꼴의 글리프는 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>The font “%1” has no picture of its glyphs.</source>
        <translation>“%1” 글꼴에 글리프 이미지가 없습니다.</translation>
    </message>
    <message>
        <source>The sprite&apos;s texture “%1” is not in its folder.</source>
        <translation>스프라이트의 텍스처 “%1” 파일이 해당 폴더에 없습니다.</translation>
    </message>
    <message>
        <source>More than one file has this name, such as “%1” and “%2”.</source>
        <translation>“%1”, “%2” 등 이 이름의 파일이 둘 이상 있습니다.</translation>
    </message>
    <message>
        <source>The redirects from “%1” never reach a file.</source>
        <translation>“%1”에서 시작한 리디렉션이 파일에 도달하지 못합니다.</translation>
    </message>
    <message>
        <source>“%1” redirects to “%2”, which no theme has.</source>
        <translation>“%1”의 리디렉션 대상인 “%2” 파일이 어느 테마에도 없습니다.</translation>
    </message>
    <message>
        <source>There is no “%1” in the theme or the song&apos;s folder.</source>
        <translation>테마나 곡 폴더에 “%1” 파일이 없습니다.</translation>
    </message>
    <message>
        <source>The themes fall back in a circle: “%1” leads back to “%2”.</source>
        <translation>테마의 폴백이 순환합니다. “%1”에서 다시 “%2” 테마로 돌아갑니다.</translation>
    </message>
    <message>
        <source>There is no theme “%1” beside this one.</source>
        <translation>이 테마 옆에 “%1” 테마가 없습니다.</translation>
    </message>
    <message>
        <source>Without quotes this is a Lua variable, and names no group.</source>
        <translation>따옴표가 없으면 Lua 변수가 되어 어떤 그룹도 가리키지 않습니다.</translation>
    </message>
    <message>
        <source>Add quotes</source>
        <translation>따옴표 추가</translation>
    </message>
    <message>
        <source>“%1” leads back to this group, so the game gives up on any metric that neither has.</source>
        <translation>“%1” 그룹이 다시 이 그룹으로 이어지므로 게임은 양쪽에 없는 메트릭 찾기를 포기합니다.</translation>
    </message>
    <message>
        <source>The spaces are part of the name, so this names no group.</source>
        <translation>공백도 이름의 일부이므로 어떤 그룹도 가리키지 않습니다.</translation>
    </message>
    <message>
        <source>Neither the theme nor its fallbacks have a group “%1”.</source>
        <translation>테마와 폴백 어디에도 “%1” 그룹이 없습니다.</translation>
    </message>
    <message>
        <source>Lua: %1.</source>
        <translation>Lua: %1.</translation>
    </message>
    <message>
        <source>The spaces are part of the key, so the game does not find this metric.</source>
        <translation>공백도 키의 일부이므로 게임이 이 메트릭을 찾지 못합니다.</translation>
    </message>
    <message>
        <source>A later line sets this key again, to the same value.</source>
        <translation>뒤의 줄에서 이 키를 같은 값으로 다시 설정합니다.</translation>
    </message>
    <message>
        <source>This value has no effect: line %1 sets “%2” again.</source>
        <translation>이 값은 효과가 없습니다. %1번째 줄에서 “%2” 값을 다시 설정합니다.</translation>
    </message>
    <message>
        <source>The comment above ends in a backslash, which makes this line part of it.</source>
        <translation>위 주석이 백슬래시로 끝나 이 줄도 주석의 일부가 됩니다.</translation>
    </message>
    <message>
        <source>Remove the backslash</source>
        <translation>백슬래시 제거</translation>
    </message>
    <message>
        <source>The file&apos;s lines end in CR alone, so the game reads it as one line. Save it with LF or CRLF.</source>
        <translation>파일의 줄이 CR만으로 끝나 게임이 한 줄로 읽습니다. LF 또는 CRLF로 저장하세요.</translation>
    </message>
    <message>
        <source>The lines of a value are joined, so this comment runs on over those below it.</source>
        <translation>값의 여러 줄은 하나로 이어지므로 이 주석이 아래 줄까지 덮습니다.</translation>
    </message>
    <message>
        <source>A comment after a value is part of the value. It does no harm here.</source>
        <translation>값 뒤의 주석은 값의 일부입니다. 여기서는 문제가 되지 않습니다.</translation>
    </message>
    <message>
        <source>The game takes this comment for part of the value.</source>
        <translation>게임은 이 주석을 값의 일부로 봅니다.</translation>
    </message>
    <message>
        <source>Move the comment above</source>
        <translation>주석을 위로 이동</translation>
    </message>
    <message>
        <source>ChoicesType is 0 for styles, 1 for difficulties or 2 for modes.</source>
        <translation>ChoicesType은 스타일이면 0, 난이도이면 1, 모드이면 2입니다.</translation>
    </message>
    <message>
        <source>The game never had ChoicesType 3, a list of games.</source>
        <translation>게임 목록을 뜻하는 ChoicesType 3은 게임에 구현된 적이 없습니다.</translation>
    </message>
    <message>
        <source>This ChoicesType needs a list in Choices.</source>
        <translation>이 ChoicesType에는 Choices 목록이 필요합니다.</translation>
    </message>
    <message>
        <source>Spaces and comments are part of it.</source>
        <translation>공백과 주석도 그 일부입니다.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>다음 중 하나를 사용하세요: %1.</translation>
    </message>
    <message>
        <source>“%1” is no difficulty or play mode.</source>
        <translation>“%1” 값은 난이도나 플레이 모드가 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” must be a style, a play mode and a difficulty, such as versus-arcade-medium.</source>
        <translation>“%1” 값은 versus-arcade-medium처럼 스타일, 플레이 모드, 난이도로 이루어져야 합니다.</translation>
    </message>
    <message>
        <source>“%1” is no style.</source>
        <translation>“%1” 값은 스타일이 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” is no play mode.</source>
        <translation>“%1” 값은 플레이 모드가 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” is no difficulty.</source>
        <translation>“%1” 값은 난이도가 아닙니다.</translation>
    </message>
    <message>
        <source>[%1] lists the choice “%2”, but has no metric “Choice%2”.</source>
        <translation>[%1]에 “%2” 선택지가 있지만 “Choice%2” 메트릭이 없습니다.</translation>
    </message>
    <message>
        <source>A choice in %1 has no game command “%2”.</source>
        <translation>%1의 선택지에는 “%2” 게임 명령이 없습니다.</translation>
    </message>
    <message>
        <source>“%2” is no %1.</source>
        <translation>“%2” 값은 올바른 %1 값이 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” cannot be written for %2.</source>
        <translation>“%1” 부분은 %2용으로 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>It takes other values in %1.</source>
        <translation>%1에서는 다른 값을 받습니다.</translation>
    </message>
    <message>
        <source>It has too few values.</source>
        <translation>값이 부족합니다.</translation>
    </message>
    <message>
        <source>“%1” is fixed at %2, its value on a screen of 640×480.</source>
        <translation>“%1” 값은 640×480 화면에서의 값(%2)으로 고정됩니다.</translation>
    </message>
    <message>
        <source>“%1” must give a colour in %2, as color(…) does.</source>
        <translation>%2에서 “%1” 값은 color(…)처럼 색을 반환해야 합니다.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>true, false or a number</source>
        <translation>true, false 또는 숫자</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 또는 1</translation>
    </message>
    <message>
        <source>red, green, blue and alpha, or #RRGGBB</source>
        <translation>빨강, 초록, 파랑, 알파 또는 #RRGGBB</translation>
    </message>
    <message>
        <source>a table of numbers</source>
        <translation>숫자 테이블</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>따옴표로 묶은 텍스트</translation>
    </message>
    <message>
        <source>In “%1”, %2 must be %3.</source>
        <translation>“%1”의 %2에 필요한 값: %3.</translation>
    </message>
    <message>
        <source>%1 allows no space around the name “%2”.</source>
        <translation>%1에서는 이름 “%2” 앞뒤에 공백을 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>A plain actor in %1 has no command “%2”.</source>
        <translation>%1의 일반 액터에는 “%2” 명령이 없습니다.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>혹시 “%1”인가요?</translation>
    </message>
    <message>
        <source>An effect&apos;s times cannot be negative, or all be 0.</source>
        <translation>효과의 시간은 음수이거나 모두 0일 수 없습니다.</translation>
    </message>
    <message>
        <source>Chooses what the effect keeps time by. The preview counts beats at 120 a minute.</source>
        <translation>효과가 기준으로 삼을 시계를 정합니다. 미리 보기는 분당 120박으로 셉니다.</translation>
    </message>
    <message>
        <source>Switches the tint between the two effect colours.</source>
        <translation>색조를 두 효과 색으로 번갈아 바꿉니다.</translation>
    </message>
    <message>
        <source>Sways the tint between the two effect colours.</source>
        <translation>색조가 두 효과 색 사이를 부드럽게 오갑니다.</translation>
    </message>
    <message>
        <source>Slides the tint from effect colour 2 to 1, repeatedly.</source>
        <translation>색조를 효과 색 2에서 1로 반복해서 서서히 바꿉니다.</translation>
    </message>
    <message>
        <source>Switches the glow between the two effect colours.</source>
        <translation>글로우를 두 효과 색으로 번갈아 바꿉니다.</translation>
    </message>
    <message>
        <source>Sways the glow between the two effect colours.</source>
        <translation>글로우가 두 효과 색 사이를 부드럽게 오갑니다.</translation>
    </message>
    <message>
        <source>Slides the glow from effect colour 2 to 1, repeatedly.</source>
        <translation>글로우를 효과 색 2에서 1로 반복해서 서서히 바꿉니다.</translation>
    </message>
    <message>
        <source>Runs the tint through the hues.</source>
        <translation>색조를 무지갯빛으로 순환시킵니다.</translation>
    </message>
    <message>
        <source>Rocks by the magnitude, in degrees.</source>
        <translation>강도(도 단위)만큼 까딱거립니다.</translation>
    </message>
    <message>
        <source>Hops by the magnitude. Before StepMania 5 that starts out along z.</source>
        <translation>강도만큼 통통 튑니다. StepMania 5 이전에는 초기 방향이 z축입니다.</translation>
    </message>
    <message>
        <source>Floats by the magnitude. Before StepMania 5 that starts out along z.</source>
        <translation>강도만큼 둥실거립니다. StepMania 5 이전에는 초기 방향이 z축입니다.</translation>
    </message>
    <message>
        <source>Zooms between the magnitude&apos;s x and y.</source>
        <translation>강도의 x와 y 사이에서 확대와 축소를 반복합니다.</translation>
    </message>
    <message>
        <source>Turns by the magnitude each second, once no step is queued.</source>
        <translation>대기 중인 단계가 없으면 초마다 강도만큼 회전합니다.</translation>
    </message>
    <message>
        <source>Shakes by up to the magnitude.</source>
        <translation>최대 강도만큼 떨립니다.</translation>
    </message>
    <message>
        <source>Swells at once, and shrinks back slowly.</source>
        <translation>단번에 커졌다가 천천히 줄어듭니다.</translation>
    </message>
    <message>
        <source>Swells briefly, and rests.</source>
        <translation>잠깐 커졌다가 쉽니다.</translation>
    </message>
    <message>
        <source>Ends the effect.</source>
        <translation>효과를 끝냅니다.</translation>
    </message>
    <message>
        <source>Sets the first colour. It must follow the effect.</source>
        <translation>첫 번째 색을 정합니다. 효과 뒤에 와야 합니다.</translation>
    </message>
    <message>
        <source>Sets the second colour. It must follow the effect.</source>
        <translation>두 번째 색을 정합니다. 효과 뒤에 와야 합니다.</translation>
    </message>
    <message>
        <source>Sets the strength. It must follow the effect.</source>
        <translation>강도를 정합니다. 효과 뒤에 와야 합니다.</translation>
    </message>
    <message>
        <source>Sets the length of a cycle. It must follow the effect.</source>
        <translation>한 주기의 길이를 정합니다. 효과 뒤에 와야 합니다.</translation>
    </message>
    <message>
        <source>An effect&apos;s period must be more than 0.</source>
        <translation>효과의 주기는 0보다 커야 합니다.</translation>
    </message>
    <message>
        <source>Runs the effect that far ahead.</source>
        <translation>효과를 그만큼 앞당겨 실행합니다.</translation>
    </message>
    <message>
        <source>Rests between cycles.</source>
        <translation>주기 사이에 쉽니다.</translation>
    </message>
    <message>
        <source>Sets the seconds of each part of a cycle.</source>
        <translation>주기의 각 부분이 몇 초인지 정합니다.</translation>
    </message>
    <message>
        <source>Rests at the end of each cycle.</source>
        <translation>각 주기의 끝에서 쉽니다.</translation>
    </message>
    <message>
        <source>Chooses how the picture combines with what is behind it.</source>
        <translation>이미지를 뒤에 있는 것과 합성하는 방식을 정합니다.</translation>
    </message>
    <message>
        <source>Multiplies every zoom.</source>
        <translation>모든 배율에 곱합니다.</translation>
    </message>
    <message>
        <source>Multiplies the opacity.</source>
        <translation>불투명도에 곱합니다.</translation>
    </message>
    <message>
        <source>Sets the unzoomed size.</source>
        <translation>배율 적용 전의 크기를 정합니다.</translation>
    </message>
    <message>
        <source>Multiplies the zoom along that axis.</source>
        <translation>해당 축의 배율에 곱합니다.</translation>
    </message>
    <message>
        <source>Adds to the rotation about that axis.</source>
        <translation>해당 축의 회전에 더합니다.</translation>
    </message>
    <message>
        <source>Switches ztest and zwrite together.</source>
        <translation>ztest와 zwrite를 함께 켜거나 끕니다.</translation>
    </message>
    <message>
        <source>Lets masks hide the actor.</source>
        <translation>마스크가 액터를 가릴 수 있게 합니다.</translation>
    </message>
    <message>
        <source>Chooses which side of a mask shows the actor.</source>
        <translation>마스크의 어느 쪽에 액터를 표시할지 정합니다.</translation>
    </message>
    <message>
        <source>Makes the actor mask those drawn later.</source>
        <translation>액터가 나중에 그려지는 액터를 마스킹하게 합니다.</translation>
    </message>
    <message>
        <source>Forgets the masks before drawing.</source>
        <translation>그리기 전에 마스크를 지웁니다.</translation>
    </message>
    <message>
        <source>Makes the actor an invisible mask.</source>
        <translation>액터를 보이지 않는 마스크로 만듭니다.</translation>
    </message>
    <message>
        <source>Shows the actor only if that player has joined. In the preview both have.</source>
        <translation>해당 플레이어가 참가했을 때만 액터를 표시합니다. 미리 보기에서는 둘 다 참가한 상태입니다.</translation>
    </message>
    <message>
        <source>Gives a group of actors perspective.</source>
        <translation>액터 그룹에 원근감을 줍니다.</translation>
    </message>
    <message>
        <source>Sets a group&apos;s vanishing point.</source>
        <translation>그룹의 소실점을 정합니다.</translation>
    </message>
    <message>
        <source>Chooses which part of the actor is at its x.</source>
        <translation>액터의 어느 부분을 x 좌표에 맞출지 정합니다.</translation>
    </message>
    <message>
        <source>Chooses which part of the actor is at its y.</source>
        <translation>액터의 어느 부분을 y 좌표에 맞출지 정합니다.</translation>
    </message>
    <message>
        <source>Aligns from 0, left, to 1, right.</source>
        <translation>0(왼쪽)부터 1(오른쪽) 사이로 정렬합니다.</translation>
    </message>
    <message>
        <source>Aligns from 0, top, to 1, bottom.</source>
        <translation>0(위)부터 1(아래) 사이로 정렬합니다.</translation>
    </message>
    <message>
        <source>Sets halign and valign.</source>
        <translation>halign과 valign을 정합니다.</translation>
    </message>
    <message>
        <source>Hides the actor. Its tweens go on.</source>
        <translation>액터를 숨깁니다. 트윈은 계속 진행됩니다.</translation>
    </message>
    <message>
        <source>Reports an error, and hides. Use visible.</source>
        <translation>오류를 보고하고 숨깁니다. visible을 사용하세요.</translation>
    </message>
    <message>
        <source>StepMania 5 has retired “hidden”, which now always hides. Use “visible”.</source>
        <translation>StepMania 5에서 “hidden”은 폐지되어 항상 숨기기만 합니다. “visible”을 사용하세요.</translation>
    </message>
    <message>
        <source>Shows or hides the actor. Its tweens go on.</source>
        <translation>액터를 표시하거나 숨깁니다. 트윈은 계속 진행됩니다.</translation>
    </message>
    <message>
        <source>Hides the actor if that is true.</source>
        <translation>값이 참이면 액터를 숨깁니다.</translation>
    </message>
    <message>
        <source>Casts a shadow down and to the right.</source>
        <translation>오른쪽 아래로 그림자를 드리웁니다.</translation>
    </message>
    <message>
        <source>Casts the shadow to the right.</source>
        <translation>그림자를 오른쪽으로 드리웁니다.</translation>
    </message>
    <message>
        <source>Casts the shadow down.</source>
        <translation>그림자를 아래로 드리웁니다.</translation>
    </message>
    <message>
        <source>Sets the shadow&apos;s colour.</source>
        <translation>그림자의 색을 정합니다.</translation>
    </message>
    <message>
        <source>Adds the picture&apos;s light to what is behind it.</source>
        <translation>이미지의 빛을 뒤에 있는 것에 더합니다.</translation>
    </message>
    <message>
        <source>Actors with a higher order are drawn in front.</source>
        <translation>순서 값이 큰 액터가 앞에 그려집니다.</translation>
    </message>
    <message>
        <source>Hides the actor while its back is turned.</source>
        <translation>액터가 뒷면을 보이는 동안 숨깁니다.</translation>
    </message>
    <message>
        <source>Chooses a face that is not drawn.</source>
        <translation>그리지 않을 면을 정합니다.</translation>
    </message>
    <message>
        <source>Runs or holds the frames of a sheet.</source>
        <translation>시트의 프레임을 재생하거나 멈춥니다.</translation>
    </message>
    <message>
        <source>Shows a frame of the sheet, counted from 0.</source>
        <translation>시트의 한 프레임을 표시합니다. 번호는 0부터입니다.</translation>
    </message>
    <message>
        <source>Repeats the picture beyond its edges.</source>
        <translation>가장자리 너머로 이미지를 반복합니다.</translation>
    </message>
    <message>
        <source>Shows that part of the texture, which runs from 0 to 1.</source>
        <translation>텍스처에서 해당 부분을 표시합니다. 범위는 0~1입니다.</translation>
    </message>
    <message>
        <source>Scrolls the texture by so many of its sizes a second.</source>
        <translation>초마다 텍스처 크기의 해당 배수만큼 텍스처를 스크롤합니다.</translation>
    </message>
    <message>
        <source>Shifts the texture by so many of its sizes.</source>
        <translation>텍스처 크기의 해당 배수만큼 텍스처를 옮깁니다.</translation>
    </message>
    <message>
        <source>Takes that size, showing the middle of the picture unstretched.</source>
        <translation>그 크기에 맞추되 이미지의 가운데를 늘이지 않고 표시합니다.</translation>
    </message>
    <message>
        <source>Replaces the text.</source>
        <translation>텍스트를 바꿉니다.</translation>
    </message>
    <message>
        <source>Squeezes text that is wider.</source>
        <translation>이보다 넓은 텍스트를 눌러 맞춥니다.</translation>
    </message>
    <message>
        <source>Squeezes text that is taller.</source>
        <translation>이보다 높은 텍스트를 눌러 맞춥니다.</translation>
    </message>
    <message>
        <source>Breaks lines between words at that width.</source>
        <translation>그 너비에서 단어 단위로 줄을 바꿉니다.</translation>
    </message>
    <message>
        <source>Adds space between lines.</source>
        <translation>줄 사이에 간격을 더합니다.</translation>
    </message>
    <message>
        <source>Shows the text in capitals.</source>
        <translation>텍스트를 대문자로 표시합니다.</translation>
    </message>
    <message>
        <source>Colours the outline, if the font has one.</source>
        <translation>글꼴에 외곽선이 있으면 색을 입힙니다.</translation>
    </message>
    <message>
        <source>Hides the outline.</source>
        <translation>외곽선을 숨깁니다.</translation>
    </message>
    <message>
        <source>Chooses whether the letters, their outline or both glow. Not previewed.</source>
        <translation>글자, 외곽선 또는 둘 다 중 어디에 글로우를 줄지 정합니다. 미리 보기에는 나오지 않습니다.</translation>
    </message>
    <message>
        <source>These commands play one another for ever.</source>
        <translation>이 명령들이 서로를 끝없이 실행합니다.</translation>
    </message>
    <message>
        <source>Commands queue one another with no time between, which freezes the game.</source>
        <translation>명령들이 시간 간격 없이 서로를 대기열에 넣어 게임이 멈춥니다.</translation>
    </message>
    <message>
        <source>StepMania 3.9 reads a value that does not start with a number as 0.</source>
        <translation>StepMania 3.9는 숫자로 시작하지 않는 값을 0으로 읽습니다.</translation>
    </message>
    <message>
        <source>OpenITG&apos;s Lua has no % or # operator.</source>
        <translation>OpenITG의 Lua에는 % 및 # 연산자가 없습니다.</translation>
    </message>
    <message>
        <source>The preview skips it.</source>
        <translation>미리 보기에서는 건너뜁니다.</translation>
    </message>
    <message>
        <source>“%1” is unknown here. The game or the theme&apos;s scripts must supply it.</source>
        <translation>여기서는 “%1” 항목을 알 수 없습니다. 게임이나 테마의 스크립트가 제공해야 합니다.</translation>
    </message>
    <message>
        <source>Sets the position along %1.</source>
        <translation>%1축 위치를 정합니다.</translation>
    </message>
    <message>
        <source>Moves along %1, from where the last step ends.</source>
        <translation>마지막 단계가 끝나는 곳에서 %1축으로 이동합니다.</translation>
    </message>
    <message>
        <source>The early name of add%1, which 3.9 final rejects.</source>
        <translation>add%1의 초기 이름이며 3.9 정식판에서는 거부됩니다.</translation>
    </message>
    <message>
        <source>Sets the zoom along %1.</source>
        <translation>%1축 배율을 정합니다.</translation>
    </message>
    <message>
        <source>Sets the rotation about %1.</source>
        <translation>%1축 회전을 정합니다.</translation>
    </message>
    <message>
        <source>Adds to the rotation about %1.</source>
        <translation>%1축 회전에 더합니다.</translation>
    </message>
    <message>
        <source>Turns further about the screen&apos;s own %1 axis.</source>
        <translation>화면 자체의 %1축을 중심으로 더 회전합니다.</translation>
    </message>
    <message>
        <source>Sets x and y.</source>
        <translation>x와 y를 정합니다.</translation>
    </message>
    <message>
        <source>Moves to the centre of the screen.</source>
        <translation>화면 중앙으로 이동합니다.</translation>
    </message>
    <message>
        <source>Moves to halfway across the screen.</source>
        <translation>화면의 가로 중앙으로 이동합니다.</translation>
    </message>
    <message>
        <source>Moves to halfway down the screen.</source>
        <translation>화면의 세로 중앙으로 이동합니다.</translation>
    </message>
    <message>
        <source>Sets the zoom along x and y, and in StepMania 5 z.</source>
        <translation>x축과 y축 배율을 정하며, StepMania 5에서는 z축도 정합니다.</translation>
    </message>
    <message>
        <source>Zooms along x to that width.</source>
        <translation>그 너비가 되도록 x축 배율을 맞춥니다.</translation>
    </message>
    <message>
        <source>Zooms along y to that height.</source>
        <translation>그 높이가 되도록 y축 배율을 맞춥니다.</translation>
    </message>
    <message>
        <source>Zooms to that size.</source>
        <translation>그 크기가 되도록 배율을 맞춥니다.</translation>
    </message>
    <message>
        <source>Moves and zooms to fill a rectangle exactly.</source>
        <translation>사각형을 정확히 채우도록 위치와 배율을 맞춥니다.</translation>
    </message>
    <message>
        <source>Stretches over the whole screen.</source>
        <translation>화면 전체로 늘입니다.</translation>
    </message>
    <message>
        <source>Moves and zooms evenly to fit inside a rectangle.</source>
        <translation>비율을 유지한 채 사각형 안에 들어가도록 위치와 배율을 맞춥니다.</translation>
    </message>
    <message>
        <source>Moves and zooms evenly to cover a rectangle.</source>
        <translation>비율을 유지한 채 사각형을 덮도록 위치와 배율을 맞춥니다.</translation>
    </message>
    <message>
        <source>Slants sideways.</source>
        <translation>옆으로 기울입니다.</translation>
    </message>
    <message>
        <source>Slants up or down.</source>
        <translation>위아래로 기울입니다.</translation>
    </message>
    <message>
        <source>Tweens a spare number.</source>
        <translation>보조 숫자를 트윈합니다.</translation>
    </message>
    <message>
        <source>Cuts a share of the size off that side.</source>
        <translation>해당 면을 크기의 일정 비율만큼 잘라 냅니다.</translation>
    </message>
    <message>
        <source>Fades that side out over a share of the size.</source>
        <translation>해당 면을 크기의 일정 비율에 걸쳐 흐려지게 합니다.</translation>
    </message>
    <message>
        <source>Tints the two corners of that edge.</source>
        <translation>해당 변의 두 모서리에 색을 입힙니다.</translation>
    </message>
    <message>
        <source>Tints that corner.</source>
        <translation>해당 모서리에 색을 입힙니다.</translation>
    </message>
    <message>
        <source>Multiplies the picture by a colour.</source>
        <translation>이미지에 색을 곱합니다.</translation>
    </message>
    <message>
        <source>Sets the opacity, from 0 to 1.</source>
        <translation>불투명도를 0~1로 정합니다.</translation>
    </message>
    <message>
        <source>Tints, and keeps the opacity.</source>
        <translation>불투명도는 유지하고 색을 입힙니다.</translation>
    </message>
    <message>
        <source>Lays a flat colour over the picture&apos;s shape.</source>
        <translation>이미지의 모양 위에 단색을 덮습니다.</translation>
    </message>
    <message>
        <source>Chooses how the glow is drawn, from the end of the step.</source>
        <translation>단계가 끝난 뒤부터 글로우를 그릴 방식을 정합니다.</translation>
    </message>
    <message>
        <source>Sets the colour that faded sides end in.</source>
        <translation>흐려지는 면의 끝 색을 정합니다.</translation>
    </message>
    <message>
        <source>The zoom along x after the last step.</source>
        <translation>마지막 단계 뒤의 x축 배율입니다.</translation>
    </message>
    <message>
        <source>The unzoomed width.</source>
        <translation>배율 적용 전의 너비입니다.</translation>
    </message>
    <message>
        <source>The unzoomed height.</source>
        <translation>배율 적용 전의 높이입니다.</translation>
    </message>
    <message>
        <source>The seconds until the last step ends.</source>
        <translation>마지막 단계가 끝날 때까지 남은 시간(초)입니다.</translation>
    </message>
    <message>
        <source>The spare number now.</source>
        <translation>현재의 보조 숫자입니다.</translation>
    </message>
    <message>
        <source>That coordinate now.</source>
        <translation>현재의 해당 좌표입니다.</translation>
    </message>
    <message>
        <source>That coordinate after the last step.</source>
        <translation>마지막 단계 뒤의 해당 좌표입니다.</translation>
    </message>
    <message>
        <source>That zoom after the last step.</source>
        <translation>마지막 단계 뒤의 해당 배율입니다.</translation>
    </message>
    <message>
        <source>That rotation after the last step.</source>
        <translation>마지막 단계 뒤의 해당 회전입니다.</translation>
    </message>
    <message>
        <source>That base zoom.</source>
        <translation>해당 기본 배율입니다.</translation>
    </message>
    <message>
        <source>The queue</source>
        <translation>대기열</translation>
    </message>
    <message>
        <source>Place and shape (tweened)</source>
        <translation>위치와 모양(트윈)</translation>
    </message>
    <message>
        <source>Colour (tweened)</source>
        <translation>색(트윈)</translation>
    </message>
    <message>
        <source>Effects (at once)</source>
        <translation>효과(즉시)</translation>
    </message>
    <message>
        <source>Drawing (at once)</source>
        <translation>그리기(즉시)</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>스프라이트</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Reading values in Lua</source>
        <translation>Lua에서 값 읽기</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 중 하나입니다.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>모두</translation>
    </message>
    <message>
        <source># Actor commands

`footwork-cli theme commands` prints this page from the table that the preview runs on.

A command string such as `x,0;linear,1;x,100` runs in one instant. A step command adds a step to the actor&apos;s queue,
and a tweened property that follows it is that step&apos;s target. Times are seconds, and angles degrees. A colour is
`r,g,b,a` from 0 to 1 or `#RRGGBB[AA]`, and in StepMania 5 also `color(&quot;…&quot;)`. The dialects are `sm39` (StepMania 3.9),
`itg` (OpenITG) and `sm5` (StepMania 5 and ITGmania).
</source>
        <translation># 액터 명령

`footwork-cli theme commands`는 미리 보기가 사용하는 표에서 이 페이지를 출력합니다.

`x,0;linear,1;x,100` 같은 명령 문자열은 한순간에 실행됩니다. 단계 명령은 액터의 대기열에 단계를 추가하며,
그 뒤에 오는 트윈 속성이 그 단계의 목표가 됩니다. 시간은 초, 각도는 도 단위입니다. 색은
0~1 범위의 `r,g,b,a` 또는 `#RRGGBB[AA]`이며 StepMania 5에서는 `color(&quot;…&quot;)`도 쓸 수 있습니다. 문법은 `sm39`(StepMania 3.9),
`itg`(OpenITG), `sm5`(StepMania 5와 ITGmania)입니다.
</translation>
    </message>
    <message>
        <source>| Command | Dialects | What it does |</source>
        <translation>| 명령 | 문법 | 동작 |</translation>
    </message>
    <message>
        <source>“%1” is left out: %2</source>
        <translation>“%1” 제외됨: %2</translation>
    </message>
    <message>
        <source>%1 has nothing like it.</source>
        <translation>%1에는 비슷한 것이 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no “%2”; “%3” is the nearest.</source>
        <translation>%1에는 “%2” 항목이 없습니다. 가장 가까운 것은 “%3”입니다.</translation>
    </message>
    <message>
        <source>It fails in %1. %2</source>
        <translation>%1에서는 실패합니다. %2</translation>
    </message>
    <message>
        <source>It looks different in %1, first after %2 s.</source>
        <translation>%1에서는 %2초 뒤부터 다르게 보입니다.</translation>
    </message>
    <message>
        <source>“%1” does not play quite the same in %2.</source>
        <translation>“%1” 명령은 %2에서 조금 다르게 재생됩니다.</translation>
    </message>
    <message>
        <source>It is a Lua program, which %1 cannot run here.</source>
        <translation>Lua 프로그램이어서 %1에서는 여기서 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>It is a Lua program, and is left as it is.</source>
        <translation>Lua 프로그램이므로 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Footwork follows at most %1 queued tweens.</source>
        <translation>Footwork는 대기 중인 트윈을 최대 %1개까지 따라갑니다.</translation>
    </message>
    <message>
        <source>More than %1 tweens are queued, so the game finishes them at once.</source>
        <translation>대기 중인 트윈이 %1개를 넘어 게임이 한꺼번에 끝냅니다.</translation>
    </message>
    <message>
        <source>A tween cannot take a negative time.</source>
        <translation>트윈의 시간은 음수일 수 없습니다.</translation>
    </message>
    <message>
        <source>A Bézier curve takes a table of 4 or 8 numbers.</source>
        <translation>베지어 곡선에는 숫자 4개 또는 8개의 테이블이 필요합니다.</translation>
    </message>
    <message>
        <source>Adds a step that draws back before it sets off.</source>
        <translation>뒤로 물러났다가 출발하는 단계를 추가합니다.</translation>
    </message>
    <message>
        <source>Adds a step that overshoots and comes back.</source>
        <translation>목표를 지나쳤다가 돌아오는 단계를 추가합니다.</translation>
    </message>
    <message>
        <source>Adds a step at a steady speed.</source>
        <translation>속도가 일정한 단계를 추가합니다.</translation>
    </message>
    <message>
        <source>Adds a step that starts slowly.</source>
        <translation>천천히 시작하는 단계를 추가합니다.</translation>
    </message>
    <message>
        <source>Adds a step that ends slowly.</source>
        <translation>천천히 끝나는 단계를 추가합니다.</translation>
    </message>
    <message>
        <source>Adds a step that swings about its target.</source>
        <translation>목표 주위에서 출렁이는 단계를 추가합니다.</translation>
    </message>
    <message>
        <source>Adds a step that starts and ends slowly.</source>
        <translation>천천히 시작하고 천천히 끝나는 단계를 추가합니다.</translation>
    </message>
    <message>
        <source>Adds a step that lingers midway.</source>
        <translation>중간에서 머뭇거리는 단계를 추가합니다.</translation>
    </message>
    <message>
        <source>Adds a step that starts slowly at an amount of -100, and ends slowly at 100.</source>
        <translation>값이 -100이면 천천히 시작하고 100이면 천천히 끝나는 단계를 추가합니다.</translation>
    </message>
    <message>
        <source>Adds a step along a Bézier curve: a table of 4 values, or of 4 x and y pairs.</source>
        <translation>베지어 곡선을 따르는 단계를 추가합니다. 값 4개 또는 x, y 4쌍의 테이블을 받습니다.</translation>
    </message>
    <message>
        <source>Adds a step with a named curve.</source>
        <translation>이름으로 지정한 곡선의 단계를 추가합니다.</translation>
    </message>
    <message>
        <source>Waits. What follows then happens in a jump.</source>
        <translation>기다립니다. 뒤따르는 내용은 그 뒤에 단번에 적용됩니다.</translation>
    </message>
    <message>
        <source>Drops all steps, and stays as it is. Before StepMania 5 it then adds a step of 0.0001 s.</source>
        <translation>모든 단계를 버리고 현재 상태로 멈춥니다. StepMania 5 이전에는 이어서 0.0001초 단계를 추가합니다.</translation>
    </message>
    <message>
        <source>Jumps to the end of the last step, and drops queued commands.</source>
        <translation>마지막 단계의 끝으로 건너뛰고 대기 중인 명령을 버립니다.</translation>
    </message>
    <message>
        <source>Multiplies the time of every queued step.</source>
        <translation>대기 중인 모든 단계의 시간에 곱합니다.</translation>
    </message>
    <message>
        <source>At once, stops drawing and updating for a time.</source>
        <translation>즉시 일정 시간 동안 그리기와 갱신을 멈춥니다.</translation>
    </message>
    <message>
        <source>Runs a named command of a BGAnimation. Other actors ignore it.</source>
        <translation>BGAnimation의 명령을 이름으로 실행합니다. 다른 액터는 무시합니다.</translation>
    </message>
    <message>
        <source>Runs the actor&apos;s named command now.</source>
        <translation>액터에서 그 이름의 명령을 지금 실행합니다.</translation>
    </message>
    <message>
        <source>Runs one inline command when the queue gets here, and again as each later step begins.</source>
        <translation>대기열이 여기에 이르면 인라인 명령 하나를 실행하고, 이후 단계가 시작될 때마다 다시 실행합니다.</translation>
    </message>
    <message>
        <source>Runs the actor&apos;s named command when the queue gets here.</source>
        <translation>대기열이 여기에 이르면 액터에서 그 이름의 명령을 실행합니다.</translation>
    </message>
    <message>
        <source>When the queue gets here, every actor runs its MessageCommand of that name.</source>
        <translation>대기열이 여기에 이르면 모든 액터가 그 이름의 MessageCommand를 실행합니다.</translation>
    </message>
    <message>
        <source>This step has no time written.</source>
        <translation>이 단계에는 시간이 적혀 있지 않습니다.</translation>
    </message>
    <message>
        <source>That comes from “%1”, which has no number to drag. Change it in the text.</source>
        <translation>이 값은 “%1”에서 오는데 드래그할 숫자가 없습니다. 텍스트에서 바꾸세요.</translation>
    </message>
    <message>
        <source>The game or a script makes this list.</source>
        <translation>이 목록은 게임이나 스크립트가 만듭니다.</translation>
    </message>
    <message>
        <source>The preview cannot work out %1. Change it in the text.</source>
        <translation>미리 보기가 %1 값을 계산할 수 없습니다. 텍스트에서 바꾸세요.</translation>
    </message>
    <message>
        <source>The Lua function does not set that. Add a call such as self:%1), and drag again.</source>
        <translation>Lua 함수가 그 값을 설정하지 않습니다. self:%1) 같은 호출을 추가한 뒤 다시 드래그하세요.</translation>
    </message>
    <message>
        <source>That comes from a command that is not written as a metric of its own.</source>
        <translation>이 값은 별도의 메트릭으로 적혀 있지 않은 명령에서 옵니다.</translation>
    </message>
    <message>
        <source>The Lua after the @ makes that value. Change it in the text.</source>
        <translation>이 값은 @ 뒤의 Lua가 만듭니다. 텍스트에서 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 overrides that value.</source>
        <translation>%1에서 그 값을 재정의합니다.</translation>
    </message>
    <message>
        <source>That would break %1. Change it in the text.</source>
        <translation>그렇게 하면 %1 부분이 망가집니다. 텍스트에서 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 is set in another file. Change it there.</source>
        <translation>%1 값은 다른 파일에서 설정됩니다. 그 파일에서 바꾸세요.</translation>
    </message>
    <message>
        <source>Nothing sets that for %1 yet. Add a call such as self:%2).</source>
        <translation>아직 %1에 그 값을 설정하는 곳이 없습니다. self:%2) 같은 호출을 추가하세요.</translation>
    </message>
    <message>
        <source>The script works out that place, as “%1”. Change it in the text.</source>
        <translation>그 위치는 스크립트가 “%1” 식으로 계산합니다. 텍스트에서 바꾸세요.</translation>
    </message>
    <message>
        <source>its name is that of a distance, not of an actor</source>
        <translation>액터가 아니라 거리를 나타내는 이름입니다</translation>
    </message>
    <message>
        <source>its position is blank</source>
        <translation>위치가 비어 있습니다</translation>
    </message>
    <message>
        <source>its position or its OnCommand is no plain list of values</source>
        <translation>위치나 OnCommand가 단순한 값 목록이 아닙니다</translation>
    </message>
    <message>
        <source>the game does not move an actor to 0, 0</source>
        <translation>게임은 액터를 0, 0으로 옮기지 않습니다</translation>
    </message>
    <message>
        <source>its OnCommand is played more than once</source>
        <translation>OnCommand가 두 번 이상 실행됩니다</translation>
    </message>
    <message>
        <source>another metric reads its position</source>
        <translation>다른 메트릭이 이 위치를 읽습니다</translation>
    </message>
    <message>
        <source>[%1] %2: %3.</source>
        <translation>[%1] %2: %3.</translation>
    </message>
    <message>
        <source>it would move in [%1]</source>
        <translation>[%1]에서 위치가 바뀌게 됩니다</translation>
    </message>
    <message>
        <source>this pattern or size could take too long for the preview</source>
        <translation>이 패턴이나 크기는 미리 보기에 너무 오래 걸릴 수 있습니다</translation>
    </message>
    <message>
        <source>the script ran too long, and was stopped (the limit is %1 instructions or %2 s)</source>
        <translation>스크립트가 너무 오래 실행되어 중지했습니다(한도: 명령 %1개 또는 %2초)</translation>
    </message>
    <message>
        <source>A value cannot hold a line break.</source>
        <translation>값에는 줄 바꿈을 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>A value cannot end in a backslash, which joins the next line to it.</source>
        <translation>값은 백슬래시로 끝날 수 없습니다. 다음 줄이 이어 붙기 때문입니다.</translation>
    </message>
    <message>
        <source>The game would not find a metric with that group and name.</source>
        <translation>그 그룹과 이름으로는 게임이 메트릭을 찾지 못합니다.</translation>
    </message>
    <message>
        <source>This cannot be checked outside the game. %1</source>
        <translation>게임 밖에서는 검사할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>“%1” is a command of only some kinds of actor, or of the theme&apos;s scripts.</source>
        <translation>“%1” 명령은 일부 종류의 액터나 테마의 스크립트에만 있습니다.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>변경: %1</translation>
    </message>
    <message>
        <source>%1 (The first of %2 places.)</source>
        <translation>%1 (%2곳 중 첫 번째입니다.)</translation>
    </message>
    <message>
        <source>Neither the theme nor its fallbacks have [%1] %2.</source>
        <translation>테마와 폴백 어디에도 [%1] %2 메트릭이 없습니다.</translation>
    </message>
    <message>
        <source>There is “%1”, but case and spaces count.</source>
        <translation>“%1” 항목은 있지만 대소문자와 공백을 구분합니다.</translation>
    </message>
    <message>
        <source>There is no group “%1”. Case counts, and so does a space or a comment after a header or a Fallback.</source>
        <translation>“%1” 그룹이 없습니다. 대소문자를 구분하며, 헤더나 Fallback 뒤의 공백과 주석도 영향을 줍니다.</translation>
    </message>
    <message>
        <source>The layer names no file.</source>
        <translation>레이어에 파일이 지정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The game finds no layer here. [Layer1] must be alone on a line that ends in LF or CRLF.</source>
        <translation>게임이 여기서 레이어를 찾지 못합니다. [Layer1]은 LF나 CRLF로 끝나는 줄에 단독으로 있어야 합니다.</translation>
    </message>
    <message>
        <source>The song has none.</source>
        <translation>곡에 해당 항목이 없습니다.</translation>
    </message>
    <message>
        <source>The preview shows this file as a part of “%1”, which loads it.</source>
        <translation>미리 보기는 이 파일을 불러오는 “%1”의 일부로 표시합니다.</translation>
    </message>
    <message>
        <source>This file takes arguments. No default.lua around it loads it in this game state, so it was given a player.</source>
        <translation>이 파일은 인수를 받습니다. 이 게임 상태에서는 주변의 어떤 default.lua도 이 파일을 불러오지 않아 플레이어를 인수로 넘겼습니다.</translation>
    </message>
    <message>
        <source>this needs an actor before it, as in self:x(0) with a colon</source>
        <translation>콜론을 쓴 self:x(0)처럼 앞에 액터가 필요합니다</translation>
    </message>
    <message>
        <source>a scene may have at most %1 actors</source>
        <translation>장면의 액터는 최대 %1개입니다</translation>
    </message>
    <message>
        <source>a scene may make at most %1 pictures and texts</source>
        <translation>장면이 만들 수 있는 이미지와 텍스트는 최대 %1개입니다</translation>
    </message>
    <message>
        <source>a scene&apos;s shapes may have at most %1 corners</source>
        <translation>장면에 있는 도형의 꼭짓점은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>Lua: the script needs more memory than the limit of %1 MB.</source>
        <translation>Lua: 스크립트가 한도인 %1MB보다 많은 메모리를 사용합니다.</translation>
    </message>
    <message>
        <source>the game cannot read UTF-16, so save “%1” as UTF-8</source>
        <translation>게임은 UTF-16을 읽지 못하므로 “%1” 파일을 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>a script may have at most %1 MB</source>
        <translation>스크립트는 최대 %1 MB입니다</translation>
    </message>
    <message>
        <source>a scene may load at most %1 scripts</source>
        <translation>장면이 불러올 수 있는 스크립트는 최대 %1개입니다</translation>
    </message>
    <message>
        <source>It arose at line %1 of “%2”.</source>
        <translation>“%2”의 %1번째 줄에서 발생했습니다.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>The name “%1” leads to no file.</source>
        <translation>“%1” 이름이 어떤 파일로도 이어지지 않습니다.</translation>
    </message>
    <message>
        <source>It is a sound.</source>
        <translation>소리 파일입니다.</translation>
    </message>
    <message>
        <source>A scene may have at most %1 actors, nested %2 deep.</source>
        <translation>장면의 액터는 최대 %1개, 중첩은 최대 %2단계입니다.</translation>
    </message>
    <message>
        <source>“%1” loads itself.</source>
        <translation>“%1” 파일이 자기 자신을 불러옵니다.</translation>
    </message>
    <message>
        <source>“%1” is not in the theme or the song&apos;s folder.</source>
        <translation>“%1” 파일이 테마나 곡 폴더에 없습니다.</translation>
    </message>
    <message>
        <source>The preview follows this for %1 s, and then repeats its later part.</source>
        <translation>미리 보기는 이를 %1초 동안 따라간 뒤 뒷부분을 반복합니다.</translation>
    </message>
    <message>
        <source>The folder has no metrics.ini, so it is not a theme.</source>
        <translation>폴더에 metrics.ini가 없어 테마가 아닙니다.</translation>
    </message>
    <message>
        <source>The file is in UTF-16, which the games cannot read. Save it as UTF-8.</source>
        <translation>파일이 게임에서 읽지 못하는 UTF-16입니다. UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>A picture holds up to %1 measures, and this would have %2. Choose beats.</source>
        <translation>이미지 하나에는 최대 %1마디가 들어가는데 이것은 %2마디입니다. 박 범위를 지정하세요.</translation>
    </message>
    <message>
        <source>Peak NPS %1</source>
        <translation>최고 NPS %1</translation>
    </message>
    <message>
        <source>L</source>
        <comment>left foot</comment>
        <translation>왼</translation>
    </message>
    <message>
        <source>R</source>
        <comment>right foot</comment>
        <translation>오</translation>
    </message>
    <message>
        <source>&amp;Yellow 16ths, as in ArrowVortex</source>
        <translation>ArrowVortex처럼 16분 노트를 노란색으로(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Green 16ths, as in SMEditor</source>
        <translation>SMEditor처럼 16분 노트를 초록색으로(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Without Red and Green</source>
        <translation>빨강과 초록 없이(&amp;W)</translation>
    </message>
    <message>
        <source>The rate must be from 1 to %1 frames a second.</source>
        <translation>초당 프레임 수는 1~%1 범위여야 합니다.</translation>
    </message>
    <message>
        <source>An export must have from 1 to %L1 frames.</source>
        <translation>내보낼 프레임은 1~%L1개여야 합니다.</translation>
    </message>
    <message>
        <source>The name must end in .png, .gif, .mp4 or .webm.</source>
        <translation>이름은 .png, .gif, .mp4, .webm 중 하나로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>A picture is written as a PNG, so its name must end in .png.</source>
        <translation>이미지는 PNG로 저장되므로 이름이 .png로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>The picture cannot be encoded.</source>
        <translation>이미지를 인코딩할 수 없습니다.</translation>
    </message>
    <message>
        <source>the driver lacks %1</source>
        <translation>드라이버에 %1 기능이 없습니다</translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, which does not work here: %1.</source>
        <translation>그리려면 OpenGL 3.3이 필요한데 여기서는 작동하지 않습니다: %1.</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>파일이 아닙니다</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, GIF or BMP picture</source>
        <translation>PNG, JPEG, GIF, BMP 이미지가 아닙니다</translation>
    </message>
    <message>
        <source>it is past the limit of %1 pixels a side and %2 million in all</source>
        <translation>한 변 %1픽셀, 전체 %2메가픽셀 한도를 넘습니다</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>손상되었습니다</translation>
    </message>
    <message>
        <source>“%1” cannot be shown: %2.</source>
        <translation>“%1” 파일을 표시할 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>there is no room for %1×%2 pixels</source>
        <translation>%1×%2픽셀을 담을 공간이 없습니다</translation>
    </message>
    <message>
        <source>the driver reports error %1</source>
        <translation>드라이버가 %1 오류를 보고했습니다</translation>
    </message>
    <message>
        <source>the driver rejects the shaders</source>
        <translation>드라이버가 셰이더를 거부했습니다</translation>
    </message>
    <message>
        <source>A picture&apos;s sides must be from 1 to %1 pixels.</source>
        <translation>이미지의 각 변은 1~%1픽셀이어야 합니다.</translation>
    </message>
    <message>
        <source>A scene&apos;s pictures may take at most %1 MB.</source>
        <translation>장면의 이미지는 최대 %1 MB까지 차지할 수 있습니다.</translation>
    </message>
    <message>
        <source>The scene has too much text to draw it all.</source>
        <translation>장면에 텍스트가 너무 많아 모두 그릴 수 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All Notes</source>
        <translation>모든 노트 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Select Notes and &amp;Segments</source>
        <translation>노트와 세그먼트 선택(&amp;S)</translation>
    </message>
    <message>
        <source>Mark Re&amp;gion</source>
        <translation>구간 지정(&amp;G)</translation>
    </message>
    <message>
        <source>Select &amp;Before Cursor</source>
        <translation>커서 이전 선택(&amp;B)</translation>
    </message>
    <message>
        <source>Select A&amp;fter Cursor</source>
        <translation>커서 이후 선택(&amp;F)</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>선택 해제(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Type</source>
        <translation>이전 종류(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Type</source>
        <translation>다음 종류(&amp;N)</translation>
    </message>
    <message>
        <source>Place Notes by &amp;Clicking</source>
        <translation>클릭으로 노트 배치(&amp;C)</translation>
    </message>
    <message>
        <source>Note &amp;Type</source>
        <translation>노트 종류(&amp;T)</translation>
    </message>
    <message>
        <source>Place for &amp;Player 2</source>
        <translation>2P 노트로 배치(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Swap Holds and Rolls</source>
        <translation>롱노트와 롤 맞바꾸기(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;oarser Snap</source>
        <translation>스냅 넓게(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Finer Snap</source>
        <translation>스냅 좁게(&amp;F)</translation>
    </message>
    <message>
        <source>C&amp;ustom Snap…</source>
        <translation>사용자 지정 스냅(&amp;U)…</translation>
    </message>
    <message>
        <source>Remove the chart’s own timing</source>
        <translation>채보의 개별 타이밍 제거</translation>
    </message>
    <message>
        <source>Add at the &amp;Cursor…</source>
        <translation>커서 위치에 추가(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Edit the Selected Segment</source>
        <translation>선택한 세그먼트 편집(&amp;E)</translation>
    </message>
    <message>
        <source>Edit &amp;This Chart’s Timing Alone</source>
        <translation>이 채보의 타이밍만 편집(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Remove This Chart’s Own Timing</source>
        <translation>이 채보의 개별 타이밍 제거(&amp;R)</translation>
    </message>
    <message>
        <source>Tap or hold</source>
        <translation>단노트/롱노트</translation>
    </message>
    <message>
        <source>Tap or roll</source>
        <translation>단노트/롤</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>리프트</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>Toggle a Note &amp;In</source>
        <translation>노트 넣기/빼기(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Advance After Each Note</source>
        <translation>노트 입력 후 자동 이동(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Up to an End of a Stream</source>
        <translation>위쪽 폭타 경계로(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down to an End of a Stream</source>
        <translation>아래쪽 폭타 경계로(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Previous Stream</source>
        <translation>이전 폭타(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Stream</source>
        <translation>다음 폭타(&amp;N)</translation>
    </message>
    <message>
        <source>Up a Be&amp;at</source>
        <translation>한 박 위로(&amp;A)</translation>
    </message>
    <message>
        <source>Down a Bea&amp;t</source>
        <translation>한 박 아래로(&amp;T)</translation>
    </message>
    <message>
        <source>Prev&amp;ious Note</source>
        <translation>이전 노트(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Next Note</source>
        <translation>다음 노트(&amp;N)</translation>
    </message>
    <message>
        <source>Strea&amp;ms</source>
        <translation>폭타(&amp;M)</translation>
    </message>
    <message>
        <source>To the Selection’s Start</source>
        <translation>선택 영역의 시작으로</translation>
    </message>
    <message>
        <source>To the Selection’s End</source>
        <translation>선택 영역의 끝으로</translation>
    </message>
    <message>
        <source>There is no other song in this pack.</source>
        <translation>이 팩에는 다른 곡이 없습니다.</translation>
    </message>
    <message>
        <source>Compare with Saved File</source>
        <translation>저장된 파일과 비교</translation>
    </message>
    <message>
        <source>Compare with Other File…</source>
        <translation>다른 파일과 비교…</translation>
    </message>
    <message>
        <source>Previous Song in Pack</source>
        <translation>팩의 이전 곡</translation>
    </message>
    <message>
        <source>Next Song in Pack</source>
        <translation>팩의 다음 곡</translation>
    </message>
    <message>
        <source>Open This Song’s Pack</source>
        <translation>이 곡의 팩 열기</translation>
    </message>
    <message>
        <source>The selection has no such notes.</source>
        <translation>선택 영역에 그런 노트가 없습니다.</translation>
    </message>
    <message>
        <source>The chart has no such notes.</source>
        <translation>채보에 그런 노트가 없습니다.</translation>
    </message>
    <message>
        <source>Player &amp;%1</source>
        <translation>플레이어 &amp;%1</translation>
    </message>
    <message>
        <source>Select by T&amp;ype</source>
        <translation>종류로 선택(&amp;Y)</translation>
    </message>
    <message>
        <source>Select by &amp;Quantisation</source>
        <translation>음표 단위로 선택(&amp;Q)</translation>
    </message>
    <message>
        <source>Select by Co&amp;lumn</source>
        <translation>열로 선택(&amp;L)</translation>
    </message>
    <message>
        <source>There are no such segments here.</source>
        <translation>여기에는 그런 세그먼트가 없습니다.</translation>
    </message>
    <message>
        <source>Select Segments by &amp;Kind</source>
        <translation>종류로 세그먼트 선택(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Paste by Time</source>
        <translation>시간 기준으로 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Paste by Time and &amp;Merge</source>
        <translation>시간 기준으로 붙여넣어 병합(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Copy by Time</source>
        <translation>시간 기준으로 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy for &amp;SMEditor or ArrowVortex 1.0.0</source>
        <translation>SMEditor 또는 ArrowVortex 1.0.0용으로 복사(&amp;S)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Paste and &amp;Merge</source>
        <translation>붙여넣어 병합(&amp;M)</translation>
    </message>
    <message>
        <source>C&amp;opy and Paste Special</source>
        <translation>특수 복사 및 붙여넣기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;New Chart</source>
        <translation>새 채보(&amp;N)</translation>
    </message>
    <message>
        <source>Other Games</source>
        <translation>다른 게임</translation>
    </message>
    <message>
        <source>Add %1 chart</source>
        <translation>%1 채보 추가</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 복제</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>%1 is deleted. Undo brings it back.</source>
        <translation>%1 채보를 삭제했습니다. 실행 취소로 되살릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Convert to .ssc</source>
        <translation>.ssc로 변환</translation>
    </message>
    <message>
        <source>Convert to .sm…</source>
        <translation>.sm으로 변환…</translation>
    </message>
    <message>
        <source>Export to osu!mania…</source>
        <translation>osu!mania로 내보내기…</translation>
    </message>
    <message>
        <source>F&amp;ind Music…</source>
        <translation>음악 찾기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Add a Chart…</source>
        <translation>채보 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate Chart</source>
        <translation>채보 복제(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete Chart</source>
        <translation>채보 삭제(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Previous Chart</source>
        <translation>이전 채보(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Chart</source>
        <translation>다음 채보(&amp;N)</translation>
    </message>
    <message>
        <source>Chart Lis&amp;t</source>
        <translation>채보 목록(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Chart Properties</source>
        <translation>채보 속성(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Song Properties</source>
        <translation>곡 속성(&amp;S)</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>스냅</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>스냅 %1</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>사용자 지정…</translation>
    </message>
    <message>
        <source>What the digit keys and the mouse place</source>
        <translation>숫자 키와 마우스로 배치할 노트</translation>
    </message>
    <message>
        <source>What the timeline is spaced evenly by</source>
        <translation>타임라인 간격의 기준</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>시간 기준</translation>
    </message>
    <message>
        <source>By beat</source>
        <translation>박 기준</translation>
    </message>
    <message>
        <source>Custom Snap</source>
        <translation>사용자 지정 스냅</translation>
    </message>
    <message>
        <source>Lines to four beats:</source>
        <translation>네 박당 선 개수:</translation>
    </message>
    <message>
        <source>Nothing was changed, since notes would be lost or holds cut short: %1</source>
        <translation>노트가 사라지거나 롱노트가 잘리게 되어 아무것도 바꾸지 않았습니다: %1</translation>
    </message>
    <message>
        <source>Do It An&amp;yway</source>
        <translation>그래도 실행(&amp;Y)</translation>
    </message>
    <message>
        <source>Shift %1</source>
        <translation>%1 밀기</translation>
    </message>
    <message>
        <source>Expand %1</source>
        <translation>%1 늘이기</translation>
    </message>
    <message>
        <source>Compress %1</source>
        <translation>%1 줄이기</translation>
    </message>
    <message>
        <source>Expand 2:1 (16ths to 8ths)</source>
        <translation>2:1 늘이기(16분 → 8분)</translation>
    </message>
    <message>
        <source>Expand 3:2 (12ths to 8ths)</source>
        <translation>3:2 늘이기(12분 → 8분)</translation>
    </message>
    <message>
        <source>Expand 4:3 (16ths to 12ths)</source>
        <translation>4:3 늘이기(16분 → 12분)</translation>
    </message>
    <message>
        <source>Compress 1:2 (8ths to 16ths)</source>
        <translation>1:2 줄이기(8분 → 16분)</translation>
    </message>
    <message>
        <source>Compress 2:3 (8ths to 12ths)</source>
        <translation>2:3 줄이기(8분 → 12분)</translation>
    </message>
    <message>
        <source>Compress 3:4 (12ths to 16ths)</source>
        <translation>3:4 줄이기(12분 → 16분)</translation>
    </message>
    <message>
        <source>E&amp;xpand or Compress</source>
        <translation>늘이기/줄이기(&amp;X)</translation>
    </message>
    <message>
        <source>Convert %1</source>
        <translation>%1 변환</translation>
    </message>
    <message>
        <source>Con&amp;vert To</source>
        <translation>노트 변환(&amp;V)</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>%1 회전</translation>
    </message>
    <message>
        <source>Tu&amp;rn, Shift or Swap</source>
        <translation>회전, 밀기, 맞바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>왼쪽으로 회전(&amp;L)</translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation>오른쪽으로 회전(&amp;R)</translation>
    </message>
    <message>
        <source>Shift a Column Le&amp;ft</source>
        <translation>한 열 왼쪽으로 밀기(&amp;F)</translation>
    </message>
    <message>
        <source>Shift a Column Ri&amp;ght</source>
        <translation>한 열 오른쪽으로 밀기(&amp;G)</translation>
    </message>
    <message>
        <source>Shift a Line &amp;Earlier</source>
        <translation>한 줄 앞으로 당기기(&amp;E)</translation>
    </message>
    <message>
        <source>Shift a Line L&amp;ater</source>
        <translation>한 줄 뒤로 밀기(&amp;A)</translation>
    </message>
    <message>
        <source>Swap &amp;Sides</source>
        <translation>양쪽 맞바꾸기(&amp;S)</translation>
    </message>
    <message>
        <source>Swap the sides of %1</source>
        <translation>%1 양쪽 맞바꾸기</translation>
    </message>
    <message>
        <source>Swap &amp;Players</source>
        <translation>플레이어 맞바꾸기(&amp;P)</translation>
    </message>
    <message>
        <source>Swap the players of %1</source>
        <translation>%1 플레이어 맞바꾸기</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>좌우 반전(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>%1 좌우 반전</translation>
    </message>
    <message>
        <source>F&amp;lip Up and Down</source>
        <translation>상하 반전(&amp;L)</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1 상하 반전</translation>
    </message>
    <message>
        <source>Mirror an&amp;d Flip</source>
        <translation>상하좌우 반전(&amp;D)</translation>
    </message>
    <message>
        <source>Mirror and flip %1</source>
        <translation>%1 상하좌우 반전</translation>
    </message>
    <message>
        <source>&amp;Quantise to the Snap</source>
        <translation>스냅에 맞춰 퀀타이즈(&amp;Q)</translation>
    </message>
    <message>
        <source>Quantise %1</source>
        <translation>%1 퀀타이즈</translation>
    </message>
    <message>
        <source>&amp;Taps</source>
        <translation>단노트(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Holds</source>
        <translation>롱노트(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rolls</source>
        <translation>롤(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mines</source>
        <translation>지뢰(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Lifts</source>
        <translation>리프트(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Fakes</source>
        <translation>페이크(&amp;F)</translation>
    </message>
    <message>
        <source>Go to Beat</source>
        <translation>박으로 이동</translation>
    </message>
    <message>
        <source>Beat:</source>
        <translation>박:</translation>
    </message>
    <message>
        <source>Charts at the Sid&amp;e</source>
        <translation>옆에 표시할 채보(&amp;E)</translation>
    </message>
    <message>
        <source>Play A&amp;gain</source>
        <translation>다시 재생(&amp;G)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>Usual &amp;Zoom</source>
        <translation>기본 배율(&amp;Z)</translation>
    </message>
    <message>
        <source>Whole &amp;Song</source>
        <translation>곡 전체(&amp;S)</translation>
    </message>
    <message>
        <source>Space by &amp;Beat</source>
        <translation>박 기준 간격(&amp;B)</translation>
    </message>
    <message>
        <source>Later Beats &amp;Above</source>
        <translation>뒤의 박을 위쪽에(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Waveform</source>
        <translation>파형(&amp;W)</translation>
    </message>
    <message>
        <source>Note &amp;Colours</source>
        <translation>노트 색(&amp;C)</translation>
    </message>
    <message>
        <source>Charts Si&amp;de by Side</source>
        <translation>채보 나란히 보기(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Up a Line</source>
        <translation>한 줄 위로(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down a Line</source>
        <translation>한 줄 아래로(&amp;D)</translation>
    </message>
    <message>
        <source>U&amp;p a Bar</source>
        <translation>한 마디 위로(&amp;P)</translation>
    </message>
    <message>
        <source>D&amp;own a Bar</source>
        <translation>한 마디 아래로(&amp;O)</translation>
    </message>
    <message>
        <source>To Beat &amp;0</source>
        <translation>0박으로(&amp;0)</translation>
    </message>
    <message>
        <source>To the Last Note, Then the &amp;End</source>
        <translation>마지막 노트로, 이어서 끝으로(&amp;E)</translation>
    </message>
    <message>
        <source>To &amp;Beat…</source>
        <translation>지정한 박으로(&amp;B)…</translation>
    </message>
    <message>
        <source>P&amp;revious Segment</source>
        <translation>이전 세그먼트(&amp;R)</translation>
    </message>
    <message>
        <source>Next &amp;Segment</source>
        <translation>다음 세그먼트(&amp;S)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Label</source>
        <translation>이전 라벨(&amp;V)</translation>
    </message>
    <message>
        <source>Next &amp;Label</source>
        <translation>다음 라벨(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Loop the Selection or Bar</source>
        <translation>선택 영역 또는 마디 반복(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation>메트로놈(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Note Ticks</source>
        <translation>노트 틱(&amp;N)</translation>
    </message>
    <message>
        <source>This chart has no such mark.</source>
        <translation>이 채보에는 그런 표시가 없습니다.</translation>
    </message>
    <message>
        <source>Select notes, or put the cursor on one.</source>
        <translation>노트를 선택하거나 커서를 노트 위에 놓으세요.</translation>
    </message>
    <message>
        <source>Set the foot</source>
        <translation>발 지정</translation>
    </message>
    <message>
        <source>Free the foot</source>
        <translation>발 지정 해제</translation>
    </message>
    <message>
        <source>Use the other foot</source>
        <translation>반대쪽 발 사용</translation>
    </message>
    <message>
        <source>Free all feet</source>
        <translation>모든 발 지정 해제</translation>
    </message>
    <message>
        <source>&amp;Next Mark</source>
        <translation>다음 표시(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Mark</source>
        <translation>이전 표시(&amp;P)</translation>
    </message>
    <message>
        <source>Next %1</source>
        <translation>다음 %1</translation>
    </message>
    <message>
        <source>Previous %1</source>
        <translation>이전 %1</translation>
    </message>
    <message>
        <source>Foot &amp;Marks</source>
        <translation>발 표시(&amp;M)</translation>
    </message>
    <message>
        <source>Use the &amp;Other Foot</source>
        <translation>반대쪽 발 사용(&amp;O)</translation>
    </message>
    <message>
        <source>Use the &amp;Left Foot</source>
        <translation>왼발 사용(&amp;L)</translation>
    </message>
    <message>
        <source>Use the &amp;Right Foot</source>
        <translation>오른발 사용(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Free the Foot</source>
        <translation>발 지정 해제(&amp;F)</translation>
    </message>
    <message>
        <source>Free &amp;All Feet</source>
        <translation>모든 발 지정 해제(&amp;A)</translation>
    </message>
    <message>
        <source>Remove -nosongbg-</source>
        <translation>-nosongbg- 제거</translation>
    </message>
    <message>
        <source>Add -nosongbg-</source>
        <translation>-nosongbg- 추가</translation>
    </message>
    <message>
        <source>&amp;Keep the Last One to the End</source>
        <translation>마지막 배경을 끝까지 유지(&amp;K)</translation>
    </message>
    <message>
        <source>Adds -nosongbg-, so that the song’s background does not return after the last note.</source>
        <translation>마지막 노트 뒤에 곡의 배경으로 돌아가지 않도록 -nosongbg-를 추가합니다.</translation>
    </message>
    <message>
        <source>Move to the &amp;Music’s Start</source>
        <translation>음악 시작 위치로 옮기기(&amp;M)</translation>
    </message>
    <message>
        <source>The Game’s Folder, Which Holds RandomMovies and BGAnimations</source>
        <translation>RandomMovies와 BGAnimations가 있는 게임 폴더</translation>
    </message>
    <message>
        <source>Search as StepMania &amp;5 Does</source>
        <translation>StepMania 5 방식으로 검색(&amp;5)</translation>
    </message>
    <message>
        <source>Search as StepMania &amp;3.9 Does</source>
        <translation>StepMania 3.9 방식으로 검색(&amp;3)</translation>
    </message>
    <message>
        <source>Set the &amp;Game’s Folder…</source>
        <translation>게임 폴더 설정(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Use the Game That the Song Is In</source>
        <translation>곡이 들어 있는 게임 사용(&amp;U)</translation>
    </message>
    <message>
        <source>Bac&amp;kgrounds</source>
        <translation>배경(&amp;K)</translation>
    </message>
    <message>
        <source>Add a Background</source>
        <translation>배경 추가</translation>
    </message>
    <message>
        <source>&amp;Browse Backgrounds</source>
        <translation>배경 찾아보기(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Add a Picture or Movie…</source>
        <translation>이미지 또는 동영상 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Show Backgrounds in the Preview</source>
        <translation>미리 보기에 배경 표시(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Dim Backgrounds as the Game Does</source>
        <translation>게임처럼 배경 어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>The game does not take a file with this ending for a picture, movie or script.</source>
        <translation>게임은 이 확장자의 파일을 이미지, 동영상, 스크립트로 인식하지 않습니다.</translation>
    </message>
    <message>
        <source>Copy %1 into the song’s folder?</source>
        <translation>%1 항목을 곡 폴더로 복사할까요?</translation>
    </message>
    <message>
        <source>The game does not look for backgrounds in %1.</source>
        <translation>게임은 %1에서 배경을 찾지 않습니다.</translation>
    </message>
    <message>
        <source>Simfiles (%1)</source>
        <translation>심파일 (%1)</translation>
    </message>
    <message>
        <source>Sa&amp;mple Song</source>
        <translation>샘플 곡(&amp;M)</translation>
    </message>
    <message>
        <source>A short chart with every kind of note and segment.</source>
        <translation>모든 종류의 노트와 세그먼트가 담긴 짧은 채보입니다.</translation>
    </message>
    <message>
        <source>&amp;New Song from Audio…</source>
        <translation>오디오로 새 곡 만들기(&amp;N)…</translation>
    </message>
    <message>
        <source>Start with an Ogg, MP3, WAV, FLAC or Opus file.</source>
        <translation>Ogg, MP3, WAV, FLAC, Opus 파일로 시작합니다.</translation>
    </message>
    <message>
        <source>New Song from Audio</source>
        <translation>오디오로 새 곡 만들기</translation>
    </message>
    <message>
        <source>The clipboard holds no notes or segments.</source>
        <translation>클립보드에 노트나 세그먼트가 없습니다.</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 붙여넣기</translation>
    </message>
    <message>
        <source>At this tempo the pasted notes do not all fit: %1</source>
        <translation>이 템포에서는 붙여넣은 노트가 다 들어가지 않습니다: %1</translation>
    </message>
    <message>
        <source>Convert to .%1, and lose this?</source>
        <translation>다음 내용을 잃더라도 .%1 형식으로 변환할까요?</translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation>변환(&amp;C)</translation>
    </message>
    <message>
        <source>Convert to .%1</source>
        <translation>.%1 형식으로 변환</translation>
    </message>
    <message>
        <source>The song was not converted.</source>
        <translation>곡을 변환하지 못했습니다.</translation>
    </message>
    <message>
        <source>&amp;Show the Preview</source>
        <translation>미리 보기 표시(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;X-Mod</source>
        <translation>X 배속(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;C-Mod</source>
        <translation>C 배속(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;M-Mod</source>
        <translation>M 배속(&amp;M)</translation>
    </message>
    <message>
        <source>%1: %2
Drag to move it, or drag its end.</source>
        <translation>%1: %2
드래그해 옮기거나 끝을 드래그하세요.</translation>
    </message>
    <message>
        <source>Click or drag to add an attack: modifiers that apply for a while.</source>
        <translation>클릭하거나 드래그해 어택(잠시 적용되는 모디파이어)을 추가합니다.</translation>
    </message>
    <message>
        <source>Click or drag to add a NotITG spellcard: a named section.</source>
        <translation>클릭하거나 드래그해 NotITG 스펠카드(이름 붙은 구간)를 추가합니다.</translation>
    </message>
    <message>
        <source>Insert beats</source>
        <translation>박 삽입</translation>
    </message>
    <message>
        <source>Delete beats</source>
        <translation>박 삭제</translation>
    </message>
    <message>
        <source>The notes from beat %1 on are now %2.</source>
        <translation>%1박 이후의 노트가 %2 이동했습니다.</translation>
    </message>
    <message>
        <source>Warp over the New Beats</source>
        <translation>새 박을 워프로 건너뛰기</translation>
    </message>
    <message>
        <source>Compensate with a Delay</source>
        <translation>딜레이로 보정</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>Notes deleted with the beats, in all charts: %1.</source>
        <translation>모든 채보에서 박과 함께 삭제된 노트: %1개.</translation>
    </message>
    <message>
        <source>&amp;Insert Beats</source>
        <translation>박 삽입(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete Beats</source>
        <translation>박 삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Insert Beats in This Chart’s Notes</source>
        <translation>이 채보의 노트에만 박 삽입</translation>
    </message>
    <message>
        <source>Delete Beats in This Chart’s Notes</source>
        <translation>이 채보의 노트에서만 박 삭제</translation>
    </message>
    <message>
        <source>&amp;Compensate for Moved Notes</source>
        <translation>밀린 노트 보정(&amp;C)</translation>
    </message>
    <message>
        <source>Copy timing to all charts</source>
        <translation>모든 채보에 타이밍 복사</translation>
    </message>
    <message>
        <source>The last note of %1 is now %2.</source>
        <translation>%1의 마지막 노트가 %2 이동했습니다.</translation>
    </message>
    <message>
        <source>Copy Timing &amp;From</source>
        <translation>타이밍 복사해 오기(&amp;F)</translation>
    </message>
    <message>
        <source>Copy timing</source>
        <translation>타이밍 복사</translation>
    </message>
    <message>
        <source>The Song</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>Copy This Timing to &amp;All Charts</source>
        <translation>이 타이밍을 모든 채보에 복사(&amp;A)</translation>
    </message>
    <message>
        <source>Rewrite the warps</source>
        <translation>워프 다시 쓰기</translation>
    </message>
    <message>
        <source>&amp;Write Warps As</source>
        <translation>워프 기록 방식(&amp;W)</translation>
    </message>
    <message>
        <source>Negative &amp;Stops, in an .sm</source>
        <translation>.sm의 음수 정지(&amp;S)</translation>
    </message>
    <message>
        <source>Negative &amp;BPMs, in an .sm</source>
        <translation>.sm의 음수 BPM(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Warps, in an .ssc</source>
        <translation>.ssc의 워프(&amp;W)</translation>
    </message>
    <message>
        <source>Gimmicks</source>
        <translation>기믹</translation>
    </message>
    <message>
        <source>&amp;Gimmicks Panel</source>
        <translation>기믹 패널(&amp;G)</translation>
    </message>
    <message>
        <source>Gi&amp;mmicks</source>
        <translation>기믹(&amp;M)</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>이 파일들을 바꿀까요?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>내보내기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;This Chart</source>
        <translation>이 채보(&amp;T)</translation>
    </message>
    <message>
        <source>Export to osu!mania?</source>
        <translation>osu!mania로 내보낼까요?</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>폴더로 내보내기</translation>
    </message>
    <message>
        <source>The song was not exported.</source>
        <translation>곡을 내보내지 못했습니다.</translation>
    </message>
    <message>
        <source>osu! needs the music there too.</source>
        <translation>osu!에서는 음악도 같은 폴더에 있어야 합니다.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1에 내보냈습니다.</translation>
    </message>
    <message>
        <source>Converting to osu!mania…</source>
        <translation>osu!mania로 변환 중…</translation>
    </message>
    <message>
        <source>Click in the Label lane to name a part of the song. Then jump to it from here.</source>
        <translation>라벨 레인을 클릭해 곡의 한 부분에 이름을 붙이세요. 여기서 그 위치로 이동할 수 있습니다.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>라벨</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>테스트 플레이(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>녹화(&amp;R)</translation>
    </message>
    <message>
        <source>Playtest from Beat &amp;0</source>
        <translation>0박부터 테스트 플레이(&amp;0)</translation>
    </message>
    <message>
        <source>Record from &amp;Beat 0</source>
        <translation>0박부터 녹화(&amp;B)</translation>
    </message>
    <message>
        <source>Pla&amp;ytest Keys and Pad</source>
        <translation>테스트 플레이 키와 발판(&amp;Y)</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>테스트 플레이</translation>
    </message>
    <message>
        <source>Swap holds and rolls</source>
        <translation>롱노트와 롤 맞바꾸기</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 및 %2</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>A folder of this name is there already.</source>
        <translation>같은 이름의 폴더가 이미 있습니다.</translation>
    </message>
    <message>
        <source>The song lies inside it.</source>
        <translation>곡이 그 안에 들어 있습니다.</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>파일 선택</translation>
    </message>
    <message>
        <source>The game may not find a file outside it, and players will not get it.</source>
        <translation>폴더 밖의 파일은 게임이 찾지 못할 수 있고 플레이어에게도 전달되지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Leave It There</source>
        <translation>그대로 두기(&amp;L)</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>복사 중…</translation>
    </message>
    <message>
        <source>%1 was not copied.</source>
        <translation>%1 항목을 복사하지 못했습니다.</translation>
    </message>
    <message>
        <source>Audio (%1)</source>
        <translation>오디오 (%1)</translation>
    </message>
    <message>
        <source>Pictures and movies (%1)</source>
        <translation>이미지와 동영상 (%1)</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Set offset</source>
        <translation>오프셋 설정</translation>
    </message>
    <message>
        <source>Set starting tempo</source>
        <translation>시작 템포 설정</translation>
    </message>
    <message>
        <source>Halve the tempo</source>
        <translation>템포 절반으로</translation>
    </message>
    <message>
        <source>Double the tempo</source>
        <translation>템포 두 배로</translation>
    </message>
    <message>
        <source>Move beat 0 by %1</source>
        <translation>0박을 %1만큼 이동</translation>
    </message>
    <message>
        <source>Nudge the offset by %1 ms</source>
        <translation>오프셋 %1 ms 미세 조정</translation>
    </message>
    <message>
        <source>Nudge the BPM by %1</source>
        <translation>BPM %1 미세 조정</translation>
    </message>
    <message>
        <source>&amp;Tap the Tempo</source>
        <translation>탭으로 템포 입력(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Detect the Tempo</source>
        <translation>템포 감지(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Follow Tempo Changes</source>
        <translation>변속 추적(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Apply the Tempo on Trial</source>
        <translation>시험 중인 템포 적용(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;iscard the Tempo on Trial</source>
        <translation>시험 중인 템포 버리기(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Halve the Tempo</source>
        <translation>템포 절반으로(&amp;H)</translation>
    </message>
    <message>
        <source>D&amp;ouble the Tempo</source>
        <translation>템포 두 배로(&amp;O)</translation>
    </message>
    <message>
        <source>Move Beat &amp;0</source>
        <translation>0박 이동(&amp;0)</translation>
    </message>
    <message>
        <source>Beat 0 a Beat &amp;Earlier</source>
        <translation>0박을 한 박 앞으로(&amp;E)</translation>
    </message>
    <message>
        <source>Beat 0 Half a Beat E&amp;arlier</source>
        <translation>0박을 반 박 앞으로(&amp;A)</translation>
    </message>
    <message>
        <source>Beat 0 &amp;Half a Beat Later</source>
        <translation>0박을 반 박 뒤로(&amp;H)</translation>
    </message>
    <message>
        <source>Beat 0 a Beat &amp;Later</source>
        <translation>0박을 한 박 뒤로(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>미세 조정(&amp;N)</translation>
    </message>
    <message>
        <source>Beats 1 ms &amp;Later</source>
        <translation>박을 1 ms 뒤로(&amp;L)</translation>
    </message>
    <message>
        <source>Beats 1 ms &amp;Earlier</source>
        <translation>박을 1 ms 앞으로(&amp;E)</translation>
    </message>
    <message>
        <source>Beats 10 ms L&amp;ater</source>
        <translation>박을 10 ms 뒤로(&amp;A)</translation>
    </message>
    <message>
        <source>Beats 10 ms Ea&amp;rlier</source>
        <translation>박을 10 ms 앞으로(&amp;R)</translation>
    </message>
    <message>
        <source>Tempo 0.01 BPM &amp;Slower</source>
        <translation>템포 0.01 BPM 느리게(&amp;S)</translation>
    </message>
    <message>
        <source>Tempo 0.01 BPM &amp;Faster</source>
        <translation>템포 0.01 BPM 빠르게(&amp;F)</translation>
    </message>
    <message>
        <source>Tempo 0.1 BPM Sl&amp;ower</source>
        <translation>템포 0.1 BPM 느리게(&amp;O)</translation>
    </message>
    <message>
        <source>Tempo 0.1 BPM Fas&amp;ter</source>
        <translation>템포 0.1 BPM 빠르게(&amp;T)</translation>
    </message>
    <message>
        <source>Move the &amp;Beat to the Sound</source>
        <translation>박을 소리에 맞추기(&amp;B)</translation>
    </message>
    <message>
        <source>Move the Beat and All &amp;Later Ones</source>
        <translation>박과 이후의 모든 박 옮기기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin the Beat</source>
        <translation>박 고정/해제(&amp;P)</translation>
    </message>
    <message>
        <source>Con&amp;vert to ITG Sync</source>
        <translation>ITG 싱크로 변환(&amp;V)</translation>
    </message>
    <message>
        <source>Con&amp;vert to Null Sync</source>
        <translation>Null 싱크로 변환(&amp;V)</translation>
    </message>
    <message>
        <source>Adds 0.009 to the offsets of the song and its charts</source>
        <translation>곡과 채보의 오프셋에 0.009를 더합니다</translation>
    </message>
    <message>
        <source>Takes 0.009 from the offsets of the song and its charts</source>
        <translation>곡과 채보의 오프셋에서 0.009를 뺍니다</translation>
    </message>
    <message>
        <source>&amp;Measure the Sync</source>
        <translation>싱크 측정(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Correct the Offset as Measured</source>
        <translation>측정값으로 오프셋 보정(&amp;C)</translation>
    </message>
    <message>
        <source>Spectro&amp;gram</source>
        <translation>스펙트로그램(&amp;G)</translation>
    </message>
    <message>
        <source>Onset Mar&amp;ks</source>
        <translation>소리 시작점 표시(&amp;K)</translation>
    </message>
    <message>
        <source>Low-Pass Wavefor&amp;m</source>
        <translation>저역 통과 파형(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;High-Pass Waveform</source>
        <translation>고역 통과 파형(&amp;H)</translation>
    </message>
    <message>
        <source>Views of the sound</source>
        <translation>소리 표시 방식</translation>
    </message>
    <message>
        <source>&amp;Sync Panel</source>
        <translation>싱크 패널(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>타이밍(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Sync</source>
        <translation>싱크(&amp;S)</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 이동</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>%1 길이 조절</translation>
    </message>
    <message>
        <source>Click and type to change it, or drag to move it.</source>
        <translation>클릭하고 입력해 바꾸거나 드래그해 옮기세요.</translation>
    </message>
    <message>
        <source>The game makes this warp from a negative BPM or stop. Edit that to change it.</source>
        <translation>게임이 음수 BPM이나 음수 정지로 만드는 워프입니다. 바꾸려면 그 값을 편집하세요.</translation>
    </message>
    <message>
        <source>It repeats the one before, so the game ignores it.</source>
        <translation>앞의 값과 같아 게임이 무시합니다.</translation>
    </message>
    <message>
        <source>%1 %2 at beat %3</source>
        <translation>%3박의 %1 %2</translation>
    </message>
    <message>
        <source>Click in the lane to place one.</source>
        <translation>레인을 클릭해 배치하세요.</translation>
    </message>
    <message>
        <source>Drag to change the length.</source>
        <translation>드래그해 길이를 바꾸세요.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>BG</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>BG 2</source>
        <translation>배경 2</translation>
    </message>
    <message>
        <source>FG</source>
        <translation>전경</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Detects the BPM and offset of a sound, and prints the candidates as JSON, best first.</source>
        <translation>소리의 BPM과 오프셋을 감지하고 후보를 유력한 순서대로 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Follow a changing tempo, and print the offset and the BPM changes.</source>
        <translation>변하는 템포를 추적해 오프셋과 변속을 출력합니다.</translation>
    </message>
    <message>
        <source>Where to start listening. Without it, at the start.</source>
        <translation>분석을 시작할 위치입니다. 생략하면 처음부터입니다.</translation>
    </message>
    <message>
        <source>Where to stop listening. Without it, at the end.</source>
        <translation>분석을 끝낼 위치입니다. 생략하면 끝까지입니다.</translation>
    </message>
    <message>
        <source>--%1 must be one time in seconds, such as 12.5.</source>
        <translation>--%1 값은 12.5 같은 초 단위 시간 하나여야 합니다.</translation>
    </message>
    <message>
        <source>--to must be later than --from.</source>
        <translation>--to 값은 --from 값보다 뒤여야 합니다.</translation>
    </message>
    <message>
        <source>The sound ends at %1 s, before --from.</source>
        <translation>소리가 --from 위치보다 앞인 %1초에 끝납니다.</translation>
    </message>
    <message>
        <source>No beat was found, so the answer is a guess.</source>
        <translation>박을 찾지 못해 결과는 추정치입니다.</translation>
    </message>
    <message>
        <source>No steady beat was found, so the answer is a guess. If the tempo changes, add --changes.</source>
        <translation>일정한 박을 찾지 못해 결과는 추정치입니다. 템포가 바뀐다면 --changes 옵션을 추가하세요.</translation>
    </message>
    <message>
        <source>Reads the text in this encoding, such as Shift_JIS.</source>
        <translation>텍스트를 이 인코딩(예: Shift_JIS)으로 읽습니다.</translation>
    </message>
    <message>
        <source>There is no chart “%1”: the song has %2, counted from 0.</source>
        <translation>“%1” 채보가 없습니다. 곡의 채보는 %2개이며 번호는 0부터입니다.</translation>
    </message>
    <message>
        <source>The song has no chart to export.</source>
        <translation>곡에 내보낼 채보가 없습니다.</translation>
    </message>
    <message>
        <source>An .osu holds one chart, and this is the first of %1. Choose another with --chart.</source>
        <translation>.osu에는 채보 하나만 담기며, 이것은 %1개 중 첫 번째입니다. 다른 채보는 --chart 옵션으로 고르세요.</translation>
    </message>
    <message>
        <source>--chart is for an .osu. An .sm or .ssc takes all charts.</source>
        <translation>--chart 옵션은 .osu용입니다. .sm과 .ssc에는 모든 채보가 담깁니다.</translation>
    </message>
    <message>
        <source>Footwork writes simfiles whose names end in .sm, .ssc or .osu.</source>
        <translation>Footwork는 이름이 .sm, .ssc, .osu로 끝나는 심파일을 씁니다.</translation>
    </message>
    <message>
        <source>Convert the song first: footwork-cli chart convert IN OUT.ssc</source>
        <translation>먼저 곡을 변환하세요: footwork-cli chart convert IN OUT.ssc</translation>
    </message>
    <message>
        <source>Footwork changes only .sm and .ssc files in place.</source>
        <translation>Footwork는 .sm과 .ssc 파일만 직접 수정합니다.</translation>
    </message>
    <message>
        <source>The song has no chart that the game can play.</source>
        <translation>곡에 게임이 플레이할 수 있는 채보가 없습니다.</translation>
    </message>
    <message>
        <source>Draws a chart, or its density graph, to a PNG.</source>
        <translation>채보나 그 밀도 그래프를 PNG로 그립니다.</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>저장할 이미지입니다.</translation>
    </message>
    <message>
        <source>A chart, from 0 as “dump” lists them. Without it, the first.</source>
        <translation>“dump”에 나오는 순서대로 0부터 센 채보 번호입니다. 생략하면 첫 번째입니다.</translation>
    </message>
    <message>
        <source>Draws only the measures from one beat up to another.</source>
        <translation>한 박부터 다른 박까지의 마디만 그립니다.</translation>
    </message>
    <message>
        <source>Marks the feet, in dance single and double.</source>
        <translation>dance 싱글과 더블에서 발을 표시합니다.</translation>
    </message>
    <message>
        <source>Draws the density graph in place of the notes.</source>
        <translation>노트 대신 밀도 그래프를 그립니다.</translation>
    </message>
    <message>
        <source>The graph’s size in pixels; 1200x300 if left out.</source>
        <translation>그래프의 픽셀 크기입니다. 생략하면 1200x300입니다.</translation>
    </message>
    <message>
        <source>A chart, from 0 as “dump” lists them. Without it, the song.</source>
        <translation>“dump”에 나오는 순서대로 0부터 센 채보 번호입니다. 생략하면 곡입니다.</translation>
    </message>
    <message>
        <source>Beats to give the time and position of.</source>
        <translation>시간과 위치를 구할 박입니다.</translation>
    </message>
    <message>
        <source>Times to give the beat, position, speed and BPM at.</source>
        <translation>박, 위치, 배속, BPM을 구할 시간입니다.</translation>
    </message>
    <message>
        <source>Prints a simfile as JSON, as the game would play it.</source>
        <translation>심파일을 게임이 플레이하는 대로 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Converts between beats and seconds.</source>
        <translation>박과 초를 서로 변환합니다.</translation>
    </message>
    <message>
        <source>Writes a simfile as .sm, .ssc or .osu, replacing OUT, and says what is lost.</source>
        <translation>심파일을 .sm, .ssc, .osu로 써서 OUT을 바꾸고, 사라지는 내용을 알려 줍니다.</translation>
    </message>
    <message>
        <source>The chart for an .osu, from 0 as “dump” lists them.</source>
        <translation>.osu에 담을 채보이며 “dump”에 나오는 순서대로 0부터 셉니다.</translation>
    </message>
    <message>
        <source>No simfile was found.</source>
        <translation>심파일을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Prints the counts, stream breakdown and GrooveStats hash of each chart in files or folders.</source>
        <translation>파일이나 폴더에 있는 각 채보의 노트 수, 폭타 구성, GrooveStats 해시를 출력합니다.</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Errors found: %1.</source>
        <translation>발견된 오류: %1개.</translation>
    </message>
    <message>
        <source>Usage: footwork-cli GROUP COMMAND [ARGUMENT...]</source>
        <translation>사용법: footwork-cli GROUP COMMAND [ARGUMENT...]</translation>
    </message>
    <message>
        <source>Add --help to a command for its options and an example, such as:</source>
        <translation>명령에 --help 옵션을 붙이면 옵션과 예제를 볼 수 있습니다. 예:</translation>
    </message>
    <message>
        <source>Usage: %1 %2 [OPTION...]</source>
        <translation>사용법: %1 %2 [OPTION...]</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>예:</translation>
    </message>
    <message>
        <source>See footwork-cli %1 %2 --help.</source>
        <translation>footwork-cli %1 %2 --help 명령을 참고하세요.</translation>
    </message>
    <message>
        <source>The command takes %1.</source>
        <translation>이 명령의 인수는 %1입니다.</translation>
    </message>
    <message>
        <source>Name a group and a command.</source>
        <translation>그룹과 명령을 지정하세요.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>“%1” 명령이 없습니다.</translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation>결과를 쓰지 못했습니다.</translation>
    </message>
    <message>
        <source>“%1” in --%2 is not a number.</source>
        <translation>--%2 옵션의 “%1” 값은 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 of %2 records could not be read.</source>
        <translation>레코드 %2개 중 %1개를 읽지 못했습니다.</translation>
    </message>
    <message>
        <source>Give --all or --record, not both.</source>
        <translation>--all, --record 중 하나만 지정하세요.</translation>
    </message>
    <message>
        <source>Which record, from 0, when FILE has several.</source>
        <translation>FILE에 레코드가 여럿일 때 사용할 번호이며 0부터 셉니다.</translation>
    </message>
    <message>
        <source>Prints a demo&apos;s keys, one LRJT line a frame. FILE may be - for standard input.</source>
        <translation>데모의 키를 프레임마다 LRJT 한 줄로 출력합니다. FILE이 -이면 표준 입력을 읽습니다.</translation>
    </message>
    <message>
        <source>Turns LRJT lines into a demo string. FILE may be - for standard input.</source>
        <translation>LRJT 줄을 데모 문자열로 바꿉니다. FILE이 -이면 표준 입력을 읽습니다.</translation>
    </message>
    <message>
        <source>Plays a record&apos;s demo, and prints its outcome, frames, gold and score as JSON.</source>
        <translation>레코드의 데모를 재생하고 결과, 프레임, 골드, 점수를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Checks every record, and prints a line of JSON for each.</source>
        <translation>모든 레코드를 검사하고 각각 JSON 한 줄을 출력합니다.</translation>
    </message>
    <message>
        <source>Plays a record&apos;s demo, and prints the ninja&apos;s every frame as CSV.</source>
        <translation>레코드의 데모를 재생하고 닌자의 모든 프레임을 CSV로 출력합니다.</translation>
    </message>
    <message>
        <source>Draws a level with its run&apos;s path, and writes it as a PNG.</source>
        <translation>레벨을 주행 경로와 함께 그려 PNG로 저장합니다.</translation>
    </message>
    <message>
        <source>The PNG to write or replace. Required.</source>
        <translation>쓰거나 바꿀 PNG입니다. 필수입니다.</translation>
    </message>
    <message>
        <source>The frame whose ninja and objects are shown. Without it, 0.</source>
        <translation>닌자와 오브젝트를 표시할 프레임입니다. 생략하면 0입니다.</translation>
    </message>
    <message>
        <source>In pixels; the level is fitted into it. Without it, 792x600.</source>
        <translation>픽셀 단위이며 레벨을 이 크기에 맞춥니다. 생략하면 792x600입니다.</translation>
    </message>
    <message>
        <source>There is no demo or record here.</source>
        <translation>여기에는 데모나 레코드가 없습니다.</translation>
    </message>
    <message>
        <source>Choose a record with --record, from 0 to %1.</source>
        <translation>--record 옵션으로 0~%1 중에서 레코드를 고르세요.</translation>
    </message>
    <message>
        <source>There is no level here. Give a record: “$name#author#type#level#demo#”.</source>
        <translation>여기에는 레벨이 없습니다. “$name#author#type#level#demo#” 형식의 레코드를 지정하세요.</translation>
    </message>
    <message>
        <source>The level has no demo after it.</source>
        <translation>레벨 뒤에 데모가 없습니다.</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>차이가 없습니다.</translation>
    </message>
    <message>
        <source>Says what changed from simfile A to B, in musical terms.</source>
        <translation>심파일 A에서 B로 무엇이 바뀌었는지 음악 용어로 알려 줍니다.</translation>
    </message>
    <message>
        <source>Prints the differences as JSON.</source>
        <translation>차이를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>The command needs this program, which is missing or crashed.</source>
        <translation>명령에 필요한 이 프로그램이 없거나 비정상 종료되었습니다.</translation>
    </message>
    <message>
        <source>%1:%2: fixed: %3 [%4]</source>
        <translation>%1:%2: 수정됨: %3 [%4]</translation>
    </message>
    <message>
        <source>Simfiles checked: %1.</source>
        <translation>검사한 심파일: %1개.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>제외됨: %1</translation>
    </message>
    <message>
        <source>Wrote %1. Songs: %2. Files: %3.</source>
        <translation>%1 파일을 썼습니다. 곡: %2개. 파일: %3개.</translation>
    </message>
    <message>
        <source>Lists the problems of simfiles, and of all those in folders.</source>
        <translation>심파일과 폴더 안 모든 심파일의 문제를 나열합니다.</translation>
    </message>
    <message>
        <source>Prints the problems as JSON.</source>
        <translation>문제를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>The game’s folder, which has the backgrounds that songs share.</source>
        <translation>곡들이 함께 쓰는 배경이 있는 게임 폴더입니다.</translation>
    </message>
    <message>
        <source>Makes the certain fixes in place, and lists what is left.</source>
        <translation>확실한 수정은 파일에 직접 적용하고 남은 문제를 나열합니다.</translation>
    </message>
    <message>
        <source>Zips a pack without backups and unused files, replacing ZIP.</source>
        <translation>백업과 사용하지 않는 파일을 빼고 팩을 압축해 ZIP을 바꿉니다.</translation>
    </message>
    <message>
        <source>Adds an .sm copy of each song that has none.</source>
        <translation>.sm이 없는 곡마다 .sm 사본을 추가합니다.</translation>
    </message>
    <message>
        <source>Converts the music to Ogg Vorbis, keeping its sync.</source>
        <translation>싱크를 유지하면서 음악을 Ogg Vorbis로 변환합니다.</translation>
    </message>
    <message>
        <source>Also takes the files that no song uses.</source>
        <translation>어느 곡도 사용하지 않는 파일도 포함합니다.</translation>
    </message>
    <message>
        <source>--beats must be two beats, the earlier first.</source>
        <translation>--beats 값은 박 두 개이며 앞선 박을 먼저 써야 합니다.</translation>
    </message>
    <message>
        <source>The command needs --out, with a name that ends in .png.</source>
        <translation>이 명령에는 .png로 끝나는 이름을 지정한 --out 옵션이 필요합니다.</translation>
    </message>
    <message>
        <source>--size goes with --graph, and --beats and --feet go without it.</source>
        <translation>--size 옵션은 --graph 옵션과 함께, --beats 및 --feet 옵션은 그 옵션 없이 사용합니다.</translation>
    </message>
    <message>
        <source>--feet needs a dance single or double chart.</source>
        <translation>--feet 옵션에는 dance 싱글 또는 더블 채보가 필요합니다.</translation>
    </message>
    <message>
        <source>--frame must be a whole number from 0.</source>
        <translation>--frame 값은 0 이상의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>The command needs --out.</source>
        <translation>이 명령에는 --out 옵션이 필요합니다.</translation>
    </message>
    <message>
        <source>--size must be WxH, each from 1 to %1.</source>
        <translation>--size 값은 WxH 형식이며 각각 1~%1 범위여야 합니다.</translation>
    </message>
    <message>
        <source>--background must be six hexadecimal digits, such as 406080.</source>
        <translation>--background 값은 406080 같은 16진수 여섯 자리여야 합니다.</translation>
    </message>
    <message>
        <source>--players must be 1 or 2.</source>
        <translation>--players 값은 1 또는 2여야 합니다.</translation>
    </message>
    <message>
        <source>--to must be one time, from 0 to 3600.</source>
        <translation>--to 값은 0~3600 범위의 시간 하나여야 합니다.</translation>
    </message>
    <message>
        <source>There is no file or folder “%1”. Actor commands need --image.</source>
        <translation>“%1” 파일이나 폴더가 없습니다. 액터 명령에는 --image 옵션이 필요합니다.</translation>
    </message>
    <message>
        <source>The theme has no group “%1”.</source>
        <translation>테마에 “%1” 그룹이 없습니다.</translation>
    </message>
    <message>
        <source>The picture was written, but the scene has errors.</source>
        <translation>이미지를 저장했지만 장면에 오류가 있습니다.</translation>
    </message>
    <message>
        <source>--at must be one time.</source>
        <translation>--at 값은 시간 하나여야 합니다.</translation>
    </message>
    <message>
        <source>--seconds takes a number above 0 and up to %1.</source>
        <translation>--seconds 값은 0보다 크고 %1 이하인 숫자입니다.</translation>
    </message>
    <message>
        <source>--spot takes X,Y within 792 by 600 pixels, and cannot go with --all-gold.</source>
        <translation>--spot 값은 792×600픽셀 이내의 X,Y이며 --all-gold 옵션과 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: try more --seconds or another --seed.</source>
        <translation>%1초 안에 루트를 찾지 못했습니다. 루트가 있을 수도 있으니 --seconds 값을 늘리거나 --seed 값을 바꿔 보세요.</translation>
    </message>
    <message>
        <source>--for takes time or score.</source>
        <translation>--for 값은 time 또는 score입니다.</translation>
    </message>
    <message>
        <source>No better run was found in %1 s. There may still be one: try more --seconds or another --seed.</source>
        <translation>%1초 안에 더 나은 주행을 찾지 못했습니다. 있을 수도 있으니 --seconds 값을 늘리거나 --seed 값을 바꿔 보세요.</translation>
    </message>
    <message>
        <source>The longest that it may take. Without it, %1.</source>
        <translation>최대 소요 시간입니다. 생략하면 %1입니다.</translation>
    </message>
    <message>
        <source>Another number gives another search. Without it, 0.</source>
        <translation>숫자가 다르면 다르게 탐색합니다. 생략하면 0입니다.</translation>
    </message>
    <message>
        <source>Without it, one for each core.</source>
        <translation>생략하면 코어마다 하나입니다.</translation>
    </message>
    <message>
        <source>Keeps the demo&apos;s input before this frame.</source>
        <translation>이 프레임 이전의 데모 입력을 유지합니다.</translation>
    </message>
    <message>
        <source>Searches for input that finishes a level, and prints the record with it.</source>
        <translation>레벨을 클리어하는 입력을 탐색하고 그 입력을 담은 레코드를 출력합니다.</translation>
    </message>
    <message>
        <source>Takes all the gold before the exit.</source>
        <translation>출구에 가기 전에 골드를 모두 모읍니다.</translation>
    </message>
    <message>
        <source>Goes to this point instead, in pixels from the top left.</source>
        <translation>대신 이 지점으로 갑니다. 왼쪽 위 기준의 픽셀 좌표입니다.</translation>
    </message>
    <message>
        <source>Searches for a better run than a record&apos;s, and prints the record with it.</source>
        <translation>레코드보다 나은 주행을 탐색하고 그 주행을 담은 레코드를 출력합니다.</translation>
    </message>
    <message>
        <source>Keeps the demo&apos;s input after this frame.</source>
        <translation>이 프레임 이후의 데모 입력을 유지합니다.</translation>
    </message>
    <message>
        <source>time or score. Without it, time.</source>
        <translation>time 또는 score입니다. 생략하면 time입니다.</translation>
    </message>
    <message>
        <source>--from and --to must each be sm39, itg or sm5.</source>
        <translation>--from 및 --to 값은 각각 sm39, itg, sm5 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>sm39, itg or sm5. Without it, it is detected.</source>
        <translation>sm39, itg, sm5 중 하나입니다. 생략하면 자동으로 감지합니다.</translation>
    </message>
    <message>
        <source>The seconds at which to give the actor&apos;s state.</source>
        <translation>액터의 상태를 구할 시점(초)입니다.</translation>
    </message>
    <message>
        <source>A named command, as NAME=COMMANDS. May be repeated.</source>
        <translation>NAME=COMMANDS 형식의 이름 붙은 명령입니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Lists the faults of a theme&apos;s metrics, redirects and scripts.</source>
        <translation>테마의 메트릭, 리디렉션, 스크립트에 있는 문제를 나열합니다.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Shows how each X and Y would move into its element&apos;s OnCommand.</source>
        <translation>각 X와 Y가 해당 요소의 OnCommand로 어떻게 옮겨질지 보여 줍니다.</translation>
    </message>
    <message>
        <source>Make the change too.</source>
        <translation>변경도 적용합니다.</translation>
    </message>
    <message>
        <source>Rewrites actor commands for another game, and says what is lost.</source>
        <translation>액터 명령을 다른 게임용으로 다시 쓰고 사라지는 내용을 알려 줍니다.</translation>
    </message>
    <message>
        <source>The dialect that they are in. Required.</source>
        <translation>현재 문법입니다. 필수입니다.</translation>
    </message>
    <message>
        <source>The dialect that is wanted. Required.</source>
        <translation>원하는 문법입니다. 필수입니다.</translation>
    </message>
    <message>
        <source>Runs actor commands on a 64×32 sprite, and prints its states as JSON.</source>
        <translation>64×32 스프라이트에 액터 명령을 실행하고 상태를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Prints the value of a metric, after all fallbacks.</source>
        <translation>모든 폴백을 거친 메트릭의 값을 출력합니다.</translation>
    </message>
    <message>
        <source>Changes or adds one metric in place, and no other byte.</source>
        <translation>다른 바이트는 건드리지 않고 메트릭 하나만 직접 수정하거나 추가합니다.</translation>
    </message>
    <message>
        <source>Draws a screen, a BGAnimation, a Lua file, or commands on a picture, as PNG, GIF or video.</source>
        <translation>화면, BGAnimation, Lua 파일 또는 이미지에 적용한 명령을 PNG, GIF, 동영상으로 그립니다.</translation>
    </message>
    <message>
        <source>A sprite&apos;s picture; hints in its name apply. WHAT is then its commands.</source>
        <translation>스프라이트의 이미지이며 이름에 든 힌트가 적용됩니다. 이때 WHAT은 그 명령입니다.</translation>
    </message>
    <message>
        <source>A group of metrics. WHAT is then the theme&apos;s folder.</source>
        <translation>메트릭 그룹입니다. 이때 WHAT은 테마 폴더입니다.</translation>
    </message>
    <message>
        <source>The commands that a scene plays in turn. Without it, On.</source>
        <translation>장면이 차례로 재생할 명령입니다. 생략하면 On입니다.</translation>
    </message>
    <message>
        <source>How many have joined, 1 or 2. Without it, 1.</source>
        <translation>참가한 인원이며 1 또는 2입니다. 생략하면 1입니다.</translation>
    </message>
    <message>
        <source>The .png, .gif, .mp4 or .webm to write or replace. Required.</source>
        <translation>쓰거나 바꿀 .png, .gif, .mp4, .webm 파일입니다. 필수입니다.</translation>
    </message>
    <message>
        <source>The time of the first frame in seconds. Without it, 0.</source>
        <translation>첫 프레임의 시간(초)입니다. 생략하면 0입니다.</translation>
    </message>
    <message>
        <source>The time of the last; PNGs are then numbered. Without it, a movie runs to the end.</source>
        <translation>마지막 프레임의 시간이며 지정하면 PNG에 번호가 붙습니다. 생략하면 동영상은 끝까지 이어집니다.</translation>
    </message>
    <message>
        <source>Frames a second. Without it, 60, or 50 for a GIF.</source>
        <translation>초당 프레임 수입니다. 생략하면 60이고 GIF는 50입니다.</translation>
    </message>
    <message>
        <source>In pixels. A scene fills it; a sprite has a pixel to a unit. Without it, 640x480.</source>
        <translation>픽셀 단위입니다. 장면은 이 크기를 채우고 스프라이트는 1단위가 1픽셀입니다. 생략하면 640x480입니다.</translation>
    </message>
    <message>
        <source>The colour behind it all. Without it, black.</source>
        <translation>맨 뒤에 깔리는 색입니다. 생략하면 검은색입니다.</translation>
    </message>
    <message>
        <source>Prints the reference of actor commands, as Markdown.</source>
        <translation>액터 명령 레퍼런스를 Markdown으로 출력합니다.</translation>
    </message>
    <message>
        <source>The dialect must be sm39, itg or sm5.</source>
        <translation>문법은 sm39, itg, sm5 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>The times in --at must be from 0 to %1 seconds.</source>
        <translation>--at 옵션의 시간은 0~%1초여야 합니다.</translation>
    </message>
    <message>
        <source>“%1” in --define is not NAME=COMMANDS.</source>
        <translation>--define 옵션의 “%1” 값은 NAME=COMMANDS 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>복제(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Pick Up What Is Pointed At</source>
        <translation>가리킨 항목 집기(&amp;P)</translation>
    </message>
    <message>
        <source>Point at a tile or an object, and press the key.</source>
        <translation>타일이나 오브젝트를 가리키고 키를 누르세요.</translation>
    </message>
    <message>
        <source>Ne&amp;xt Shape or Object</source>
        <translation>다음 모양 또는 오브젝트(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Shape or Object</source>
        <translation>이전 모양 또는 오브젝트(&amp;V)</translation>
    </message>
    <message>
        <source>Next Snap</source>
        <translation>다음 스냅</translation>
    </message>
    <message>
        <source>&amp;Edit Level</source>
        <translation>레벨 편집(&amp;E)</translation>
    </message>
    <message>
        <source>T&amp;ry from the Pointer</source>
        <translation>포인터 위치에서 시험(&amp;R)</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>시험</translation>
    </message>
    <message>
        <source>&amp;Select Objects</source>
        <translation>오브젝트 선택(&amp;S)</translation>
    </message>
    <message>
        <source>Select an &amp;Area</source>
        <translation>영역 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Paint &amp;Tiles</source>
        <translation>타일 칠하기(&amp;T)</translation>
    </message>
    <message>
        <source>Place &amp;Objects</source>
        <translation>오브젝트 배치(&amp;O)</translation>
    </message>
    <message>
        <source>Turn &amp;Clockwise</source>
        <translation>시계 방향으로 회전(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left to Right</source>
        <translation>좌우 반전(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Flip Top to Bottom</source>
        <translation>상하 반전(&amp;F)</translation>
    </message>
    <message>
        <source>Turn Ant&amp;iclockwise</source>
        <translation>반시계 방향으로 회전(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Go to the First Difference</source>
        <translation>처음 달라지는 곳으로 이동(&amp;G)</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>타일 지우기</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>타일 칠하기</translation>
    </message>
    <message>
        <source>Erase objects</source>
        <translation>오브젝트 지우기</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>배치: %1</translation>
    </message>
    <message>
        <source>Move in the level</source>
        <translation>레벨에서 이동</translation>
    </message>
    <message>
        <source>Paste into the level</source>
        <translation>레벨에 붙여넣기</translation>
    </message>
    <message>
        <source>Click an object or drag a box around some; Shift adds. Drag them to move, with Ctrl for no snap. The right button erases.</source>
        <translation>오브젝트를 클릭하거나 상자로 감싸 선택하고 Shift로 추가합니다. 드래그해 옮기며 Ctrl을 누르면 스냅하지 않습니다. 오른쪽 버튼으로 지웁니다.</translation>
    </message>
    <message>
        <source>Drag over tiles to select them with their objects. Drag the selection to move it.</source>
        <translation>타일 위를 드래그하면 오브젝트와 함께 선택합니다. 선택 영역을 드래그해 옮깁니다.</translation>
    </message>
    <message>
        <source>Drag to paint, or with Shift to fill a box. The right button erases.</source>
        <translation>드래그해 칠하고 Shift를 누르면 상자를 채웁니다. 오른쪽 버튼으로 지웁니다.</translation>
    </message>
    <message>
        <source>Click to place. Drag to aim it, to pull out its switch, or to lay a row. The right button erases.</source>
        <translation>클릭해 배치합니다. 드래그하면 방향을 정하거나 스위치를 끌어내거나 한 줄로 늘어놓습니다. 오른쪽 버튼으로 지웁니다.</translation>
    </message>
    <message>
        <source>Turn or mirror the copy, and click to put it down; with Shift, more than once. Esc drops it.</source>
        <translation>복사본을 회전하거나 반전한 뒤 클릭해 놓습니다. Shift를 누르면 여러 번 놓고 Esc로 취소합니다.</translation>
    </message>
    <message>
        <source>Delete frames %1 to %2</source>
        <translation>%1~%2프레임 삭제</translation>
    </message>
    <message>
        <source>Insert at frame %1</source>
        <translation>%1프레임에 삽입</translation>
    </message>
    <message>
        <source>Switch %1 at frame %2</source>
        <translation>%2프레임의 %1 전환</translation>
    </message>
    <message>
        <source>Put triggers in step</source>
        <translation>트리거를 점프에 맞추기</translation>
    </message>
    <message>
        <source>Paste, Insert&amp;ing</source>
        <translation>삽입하여 붙여넣기(&amp;I)</translation>
    </message>
    <message>
        <source>I&amp;nsert Frames</source>
        <translation>프레임 삽입(&amp;N)</translation>
    </message>
    <message>
        <source>Switch &amp;Left</source>
        <translation>왼쪽 키 전환(&amp;L)</translation>
    </message>
    <message>
        <source>Switch Ri&amp;ght</source>
        <translation>오른쪽 키 전환(&amp;G)</translation>
    </message>
    <message>
        <source>Switch &amp;Jump</source>
        <translation>점프 키 전환(&amp;J)</translation>
    </message>
    <message>
        <source>Switch Trigger &amp;Only</source>
        <translation>트리거만 전환(&amp;O)</translation>
    </message>
    <message>
        <source>Put All Triggers in St&amp;ep</source>
        <translation>모든 트리거를 점프에 맞추기(&amp;E)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;from Playhead</source>
        <translation>재생 위치부터 선택(&amp;F)</translation>
    </message>
    <message>
        <source>Select to Play&amp;head</source>
        <translation>재생 위치까지 선택(&amp;H)</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>선택 해제</translation>
    </message>
    <message>
        <source>Go to S&amp;tart</source>
        <translation>처음으로(&amp;T)</translation>
    </message>
    <message>
        <source>Frame &amp;Back</source>
        <translation>이전 프레임(&amp;B)</translation>
    </message>
    <message>
        <source>Frame For&amp;ward</source>
        <translation>다음 프레임(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Rewind a Second</source>
        <translation>1초 되감기(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;kip a Second</source>
        <translation>1초 건너뛰기(&amp;K)</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>끝으로(&amp;E)</translation>
    </message>
    <message>
        <source>Record a &amp;Frame at a Time</source>
        <translation>한 프레임씩 녹화(&amp;F)</translation>
    </message>
    <message>
        <source>Recording &amp;Inserts Frames</source>
        <translation>녹화할 때 프레임 삽입(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Follow the Ninja</source>
        <translation>닌자 따라가기(&amp;F)</translation>
    </message>
    <message>
        <source>P&amp;ath</source>
        <translation>경로(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hitboxes</source>
        <translation>히트박스(&amp;H)</translation>
    </message>
    <message>
        <source>Drone Routes</source>
        <translation>드론 경로</translation>
    </message>
    <message>
        <source>What Turrets &amp;Can See</source>
        <translation>포탑 시야(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keys Held</source>
        <translation>누른 키(&amp;K)</translation>
    </message>
    <message>
        <source>Position, &amp;Speed and State</source>
        <translation>위치, 속도, 상태(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Time, Gold and Score</source>
        <translation>시간, 골드, 점수(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>레벨 전체(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Narrower Frames</source>
        <translation>프레임 좁게(&amp;N)</translation>
    </message>
    <message>
        <source>Wider Fra&amp;mes</source>
        <translation>프레임 넓게(&amp;M)</translation>
    </message>
    <message>
        <source>Whole &amp;Demo</source>
        <translation>데모 전체(&amp;D)</translation>
    </message>
    <message>
        <source>Find a L&amp;evel</source>
        <translation>레벨 찾기(&amp;E)</translation>
    </message>
    <message>
        <source>Copy R&amp;ecord</source>
        <translation>레코드 복사(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy Demo</source>
        <translation>데모 복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Demo</source>
        <translation>데모(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;hange Controls</source>
        <translation>조작 변경(&amp;H)</translation>
    </message>
    <message>
        <source>Re&amp;set Controls</source>
        <translation>조작 초기화(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Import libTAS Input…</source>
        <translation>libTAS 입력 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport libTAS Input…</source>
        <translation>libTAS 입력 내보내기(&amp;X)…</translation>
    </message>
    <message>
        <source>N levels, demos and libTAS movies (%1)</source>
        <translation>N 레벨, 데모, libTAS 무비 (%1)</translation>
    </message>
    <message>
        <source>Sample N Le&amp;vels</source>
        <translation>샘플 N 레벨(&amp;V)</translation>
    </message>
    <message>
        <source>Three levels to watch, play and beat.</source>
        <translation>구경하고 플레이하고 기록을 깨 볼 레벨 세 개입니다.</translation>
    </message>
    <message>
        <source>New N Level</source>
        <translation>새 N 레벨</translation>
    </message>
    <message>
        <source>Build a level, and test it as you go.</source>
        <translation>레벨을 만들면서 바로 테스트합니다.</translation>
    </message>
    <message>
        <source>Paste N Level</source>
        <translation>N 레벨 붙여넣기</translation>
    </message>
    <message>
        <source>A level, demo or record from the clipboard.</source>
        <translation>클립보드의 레벨, 데모 또는 레코드를 엽니다.</translation>
    </message>
    <message>
        <source>New N &amp;Demo</source>
        <translation>새 N 데모(&amp;D)</translation>
    </message>
    <message>
        <source>Record or paint keys, even with no level.</source>
        <translation>레벨이 없어도 키를 녹화하거나 칠할 수 있습니다.</translation>
    </message>
    <message>
        <source>Copy a level, a demo string or a whole record first.</source>
        <translation>먼저 레벨, 데모 문자열 또는 레코드 전체를 복사하세요.</translation>
    </message>
    <message>
        <source>Pasted level</source>
        <translation>붙여넣은 레벨</translation>
    </message>
    <message>
        <source>Copied the demo string, for the demo box of the game&apos;s level editor.</source>
        <translation>게임 레벨 편집기의 데모 칸에 넣을 데모 문자열을 복사했습니다.</translation>
    </message>
    <message>
        <source>Copied the level with its demo, for the box on the game&apos;s user levels screen.</source>
        <translation>게임의 사용자 레벨 화면에 넣을 레벨과 데모를 복사했습니다.</translation>
    </message>
    <message>
        <source>Select some tiles or objects first. The ninja is not copied.</source>
        <translation>먼저 타일이나 오브젝트를 선택하세요. 닌자는 복사되지 않습니다.</translation>
    </message>
    <message>
        <source>Paste a demo</source>
        <translation>데모 붙여넣기</translation>
    </message>
    <message>
        <source>Paste a level</source>
        <translation>레벨 붙여넣기</translation>
    </message>
    <message>
        <source>Import libTAS Input</source>
        <translation>libTAS 입력 가져오기</translation>
    </message>
    <message>
        <source>libTAS movies and inputs (%1);;All files (*)</source>
        <translation>libTAS 무비와 입력 (%1);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 가져오기</translation>
    </message>
    <message>
        <source>%1 was not imported.</source>
        <translation>%1 파일을 가져오지 못했습니다.</translation>
    </message>
    <message>
        <source>Export libTAS Input</source>
        <translation>libTAS 입력 내보내기</translation>
    </message>
    <message>
        <source>Exported the lines of a movie&apos;s “inputs”, from the Space that starts the level.</source>
        <translation>레벨을 시작하는 Space부터 무비의 “inputs” 줄을 내보냈습니다.</translation>
    </message>
    <message>
        <source>The demo was not exported.</source>
        <translation>데모를 내보내지 못했습니다.</translation>
    </message>
    <message>
        <source>The demo string has an error. Correct it first.</source>
        <translation>데모 문자열에 오류가 있습니다. 먼저 고치세요.</translation>
    </message>
    <message>
        <source>Paste at frame %1</source>
        <translation>%1프레임에 붙여넣기</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>서 있음</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>달리는 중</translation>
    </message>
    <message>
        <source>Skidding</source>
        <translation>미끄러지는 중</translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation>점프 중</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>낙하 중</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>벽 타는 중</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>클리어</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>사망</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Speed x</source>
        <translation>속도 x</translation>
    </message>
    <message>
        <source>Speed y</source>
        <translation>속도 y</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>프레임 %1</translation>
    </message>
    <message>
        <source>The level cannot be played. Correct it under Level Text.

Line %1, column %2: %3</source>
        <translation>레벨을 플레이할 수 없습니다. 레벨 텍스트에서 고치세요.

%1줄 %2열: %3</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>점프</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>트리거</translation>
    </message>
    <message>
        <source>Paint %1 at frame %2</source>
        <translation>%2프레임에 %1 칠하기</translation>
    </message>
    <message>
        <source>Erase %1 at frame %2</source>
        <translation>%2프레임의 %1 지우기</translation>
    </message>
    <message>
        <source>Drag %1 at frame %2</source>
        <translation>%2프레임의 %1 드래그</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>골드</translation>
    </message>
    <message>
        <source>exit switch</source>
        <translation>출구 스위치</translation>
    </message>
    <message>
        <source>door switch</source>
        <translation>문 스위치</translation>
    </message>
    <message>
        <source>death (%1)</source>
        <translation>사망(%1)</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>클리어</translation>
    </message>
    <message>
        <source>A simfile, a pack&apos;s folder, a theme&apos;s folder or metrics.ini, or audio to make a new song from.</source>
        <translation>심파일, 팩 폴더, 테마 폴더나 metrics.ini, 또는 새 곡을 만들 오디오입니다.</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>모두 표시</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>not a picture</source>
        <translation>이미지 아님</translation>
    </message>
    <message>
        <source>Set a tag</source>
        <translation>태그 설정</translation>
    </message>
    <message>
        <source>NAME:value</source>
        <translation>이름:값</translation>
    </message>
    <message>
        <source>With nothing after the colon, it empties that tag in all of them.</source>
        <translation>콜론 뒤에 아무것도 쓰지 않으면 선택한 모든 곡에서 그 태그를 비웁니다.</translation>
    </message>
    <message>
        <source>For songs that were synced otherwise than their pack. Pack.ini stays as it is.</source>
        <translation>팩과 다른 기준으로 싱크를 맞춘 곡에 사용합니다. Pack.ini는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Banner %1, background %2.</source>
        <translation>배너 %1, 배경 %2.</translation>
    </message>
    <message>
        <source>various</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>Set #%1</source>
        <translation>#%1 설정</translation>
    </message>
    <message>
        <source>ITGmania reads these from Pack.ini, which is made when it is needed.</source>
        <translation>ITGmania는 이 값을 Pack.ini에서 읽습니다. 파일은 필요할 때 만들어집니다.</translation>
    </message>
    <message>
        <source>Set %1 in Pack.ini</source>
        <translation>Pack.ini의 %1 설정</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>파일 선택</translation>
    </message>
    <message>
        <source>Sync says what the songs already are, and moves none of them.</source>
        <translation>싱크는 곡의 현재 기준을 나타낼 뿐 곡을 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Convert the pack</source>
        <translation>팩 변환</translation>
    </message>
    <message>
        <source>ITG sync puts the steps 9 ms before the sound, and null sync on it. Converting shifts every offset, and sets Sync.</source>
        <translation>ITG 싱크는 스텝을 소리보다 9 ms 앞에, Null 싱크는 소리와 같은 시점에 둡니다. 변환하면 모든 오프셋을 옮기고 싱크를 설정합니다.</translation>
    </message>
    <message>
        <source>Packs (%1)</source>
        <translation>팩 (%1)</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>팩 열기</translation>
    </message>
    <message>
        <source>The folder has no songs. A pack has a folder for each.</source>
        <translation>폴더에 곡이 없습니다. 팩에는 곡마다 폴더가 하나씩 있습니다.</translation>
    </message>
    <message>
        <source>Open Pac&amp;k…</source>
        <translation>팩 열기(&amp;K)…</translation>
    </message>
    <message>
        <source>Check, tag and zip a folder of songs.</source>
        <translation>폴더의 곡들을 검사하고 태그를 달고 압축합니다.</translation>
    </message>
    <message>
        <source>Export Release</source>
        <translation>배포본 내보내기</translation>
    </message>
    <message>
        <source>No zip was written. %1</source>
        <translation>zip을 만들지 못했습니다. %1</translation>
    </message>
    <message>
        <source>A release is made from the files on disk.</source>
        <translation>배포본은 디스크에 있는 파일로 만듭니다.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 내보내는 중…</translation>
    </message>
    <message>
        <source>A zip of the pack without backups and stray files. The pack’s own files stay as they are.</source>
        <translation>백업과 불필요한 파일을 뺀 팩의 zip입니다. 팩의 원본 파일은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Convert music to Ogg</source>
        <translation>음악을 Ogg로 변환</translation>
    </message>
    <message>
        <source>The sync stays exactly as the game plays it.</source>
        <translation>싱크는 게임에서 재생되는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Add .sm copies</source>
        <translation>.sm 사본 추가</translation>
    </message>
    <message>
        <source>For older cabinets, where the timing allows.</source>
        <translation>구형 기체용이며 타이밍이 허용하는 곡에만 추가합니다.</translation>
    </message>
    <message>
        <source>Keep unused files</source>
        <translation>사용하지 않는 파일 포함</translation>
    </message>
    <message>
        <source>No song has errors.</source>
        <translation>오류가 있는 곡이 없습니다.</translation>
    </message>
    <message>
        <source>Songs with errors: %1.</source>
        <translation>오류가 있는 곡: %1개.</translation>
    </message>
    <message>
        <source>Pack.ini names no sync, so each player’s game will guess.</source>
        <translation>Pack.ini에 싱크가 지정되어 있지 않아 각 플레이어의 게임이 추측합니다.</translation>
    </message>
    <message>
        <source>Left out (%1):</source>
        <translation>제외됨(%1):</translation>
    </message>
    <message>
        <source>To look into (%1):</source>
        <translation>확인 필요(%1):</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>The songs of the pack’s folders are listed here, if they match the filter.</source>
        <translation>팩의 폴더에 있는 곡 중 필터와 일치하는 곡이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>No problems: the game reads this file as it is written.</source>
        <translation>문제가 없습니다. 게임이 이 파일을 쓰인 그대로 읽습니다.</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>%1 파일을 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>다른 프로그램이 %1 파일을 바꿨습니다.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>덮어쓰기(&amp;O)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1의 변경 사항을 저장할까요?</translation>
    </message>
    <message>
        <source>They are lost if you close it without saving.</source>
        <translation>저장하지 않고 닫으면 변경 사항이 사라집니다.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Play mode</source>
        <translation>플레이 모드</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>플레이어 %1</translation>
    </message>
    <message>
        <source>Has joined</source>
        <translation>참가함</translation>
    </message>
    <message>
        <source>Score, %</source>
        <translation>점수(%)</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>팩</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>0: styles</source>
        <translation>0: 스타일</translation>
    </message>
    <message>
        <source>1: difficulties</source>
        <translation>1: 난이도</translation>
    </message>
    <message>
        <source>2: style, mode, difficulty</source>
        <translation>2: 스타일, 모드, 난이도</translation>
    </message>
    <message>
        <source>3: games</source>
        <translation>3: 게임</translation>
    </message>
    <message>
        <source>Change a step to %1</source>
        <translation>단계를 %1 곡선으로 변경</translation>
    </message>
    <message>
        <source>Fully transparent</source>
        <translation>완전히 투명</translation>
    </message>
    <message>
        <source>Off the screen</source>
        <translation>화면 밖</translation>
    </message>
    <message>
        <source>S</source>
        <comment>solo</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>정의로 이동(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Override Here</source>
        <translation>여기에 재정의(&amp;O)</translation>
    </message>
    <message>
        <source>Hid&amp;e the Actor</source>
        <translation>액터 숨기기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Solo the Actor</source>
        <translation>이 액터만 표시(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;All Actors</source>
        <translation>모든 액터 표시(&amp;A)</translation>
    </message>
    <message>
        <source>Edit C&amp;hoices</source>
        <translation>선택지 편집(&amp;H)</translation>
    </message>
    <message>
        <source>Set the Ga&amp;me State</source>
        <translation>게임 상태 설정(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>다음 찾기(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>이전 찾기(&amp;P)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>바꾸기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>자동 완성(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Go to Group or Metric…</source>
        <translation>그룹 또는 메트릭으로 이동(&amp;G)…</translation>
    </message>
    <message>
        <source>Show as a Picture</source>
        <translation>이미지로 표시</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>이미지 (%1)</translation>
    </message>
    <message>
        <source>Show as Text</source>
        <translation>텍스트로 표시</translation>
    </message>
    <message>
        <source>The text to show:</source>
        <translation>표시할 텍스트:</translation>
    </message>
    <message>
        <source>Show as a &amp;Picture…</source>
        <translation>이미지로 표시(&amp;P)…</translation>
    </message>
    <message>
        <source>Show as &amp;Text…</source>
        <translation>텍스트로 표시(&amp;T)…</translation>
    </message>
    <message>
        <source>Show the Theme&apos;s Own &amp;Graphic</source>
        <translation>테마의 원래 그래픽 표시(&amp;G)</translation>
    </message>
    <message>
        <source>D&amp;ialect</source>
        <translation>문법(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Aspect Ratio</source>
        <translation>화면 비율(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Curve of the Step at the Playhead</source>
        <translation>재생 위치에 있는 단계의 곡선(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>다시 재생(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>반복(&amp;L)</translation>
    </message>
    <message>
        <source>One Frame &amp;Back</source>
        <translation>이전 프레임(&amp;B)</translation>
    </message>
    <message>
        <source>One Frame For&amp;ward</source>
        <translation>다음 프레임(&amp;W)</translation>
    </message>
    <message>
        <source>Play &amp;On</source>
        <translation>On 재생(&amp;O)</translation>
    </message>
    <message>
        <source>Play Off</source>
        <translation>Off 재생</translation>
    </message>
    <message>
        <source>Play On, &amp;Then Off</source>
        <translation>On 재생 후 Off 재생(&amp;T)</translation>
    </message>
    <message>
        <source>Play a Command or &amp;Message…</source>
        <translation>명령 또는 메시지 재생(&amp;M)…</translation>
    </message>
    <message>
        <source>Play a Command or Message</source>
        <translation>명령 또는 메시지 재생</translation>
    </message>
    <message>
        <source>Its name, such as GainFocus or CoinInsertedMessage:</source>
        <translation>이름(예: GainFocus, CoinInsertedMessage):</translation>
    </message>
    <message>
        <source>&amp;Motion Path</source>
        <translation>이동 경로(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Onion Skins</source>
        <translation>어니언 스킨(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>격자(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;nap to Other Actors</source>
        <translation>다른 액터에 스냅(&amp;N)</translation>
    </message>
    <message>
        <source>Large Pre&amp;view, with the Timeline under the Text</source>
        <translation>큰 미리 보기, 타임라인은 텍스트 아래에(&amp;V)</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Screen</source>
        <translation>화면 전체 표시(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;Backgrounds and Overlays</source>
        <translation>배경과 오버레이 표시(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Fold All Groups</source>
        <translation>모든 그룹 접기(&amp;F)</translation>
    </message>
    <message>
        <source>Unfol&amp;d All Groups</source>
        <translation>모든 그룹 펼치기(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>On, then Off</source>
        <translation>On 후 Off</translation>
    </message>
    <message>
        <source>Theme metrics and actors (%1)</source>
        <translation>테마 메트릭과 액터 (%1)</translation>
    </message>
    <message>
        <source>Samp&amp;le Theme</source>
        <translation>샘플 테마(&amp;L)</translation>
    </message>
    <message>
        <source>A title screen to retime, move and recolour.</source>
        <translation>시간, 위치, 색을 바꿔 볼 타이틀 화면입니다.</translation>
    </message>
    <message>
        <source>Scratc&amp;h Pad</source>
        <translation>연습장(&amp;H)</translation>
    </message>
    <message>
        <source>Try actor commands with no theme at all.</source>
        <translation>테마 없이 액터 명령을 시험해 봅니다.</translation>
    </message>
    <message>
        <source>Open Theme &amp;Folder…</source>
        <translation>테마 폴더 열기(&amp;F)…</translation>
    </message>
    <message>
        <source>For StepMania 3.9 or 5, OpenITG or ITGmania.</source>
        <translation>StepMania 3.9와 5, OpenITG, ITGmania용입니다.</translation>
    </message>
    <message>
        <source>Open Theme Folder</source>
        <translation>테마 폴더 열기</translation>
    </message>
    <message>
        <source>Move X and Y into OnCommand</source>
        <translation>X와 Y를 OnCommand로 옮기기</translation>
    </message>
    <message>
        <source>Elements to change: %1. The picture stays the same. A screen of the game that asks for an X or Y by name still needs it, from this theme or a fallback.</source>
        <translation>바꿀 요소: %1개. 보이는 모습은 그대로입니다. X나 Y를 이름으로 요청하는 게임 화면에는 이 테마나 폴백에 그 값이 여전히 있어야 합니다.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Left as they are:</source>
        <translation>그대로 두는 항목:</translation>
    </message>
    <message>
        <source>Left as they are</source>
        <translation>그대로 두는 항목</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>적용(&amp;A)</translation>
    </message>
    <message>
        <source>This file writes no such pair of X and Y.</source>
        <translation>이 파일에는 그런 X와 Y 쌍이 없습니다.</translation>
    </message>
    <message>
        <source>Rewrite Commands for Another Game</source>
        <translation>다른 게임용으로 명령 다시 쓰기</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Everything is carried over.</source>
        <translation>모든 내용이 그대로 옮겨집니다.</translation>
    </message>
    <message>
        <source>&amp;Replace the Value</source>
        <translation>값 바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>원본(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>대상(&amp;T)</translation>
    </message>
    <message>
        <source>Rewrite for %1</source>
        <translation>%1용으로 다시 쓰기</translation>
    </message>
    <message>
        <source>E&amp;xport the Animation…</source>
        <translation>애니메이션 내보내기(&amp;X)…</translation>
    </message>
    <message>
        <source>Move This Element’s X and Y into OnCommand…</source>
        <translation>이 요소의 X와 Y를 OnCommand로 옮기기…</translation>
    </message>
    <message>
        <source>Move Every X and Y into OnCommand…</source>
        <translation>모든 X와 Y를 OnCommand로 옮기기…</translation>
    </message>
    <message>
        <source>Re&amp;write Commands for Another Game…</source>
        <translation>다른 게임용으로 명령 다시 쓰기(&amp;W)…</translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved %1 beats later</source>
        <translation>
            <numerusform>노트 %n개가 %1박 뒤로 이동됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved %1 beats earlier</source>
        <translation>
            <numerusform>노트 %n개가 %1박 앞으로 이동됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored left to right</source>
        <translation>
            <numerusform>노트 %n개 좌우 반전됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored up to down</source>
        <translation>
            <numerusform>노트 %n개 상하 반전됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes mirrored both ways</source>
        <translation>
            <numerusform>노트 %n개 상하좌우 반전됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes turned left</source>
        <translation>
            <numerusform>노트 %n개 왼쪽으로 회전됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes turned right</source>
        <translation>
            <numerusform>노트 %n개 오른쪽으로 회전됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved to the other pad</source>
        <translation>
            <numerusform>노트 %n개가 반대쪽 발판으로 이동됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes added</source>
        <translation>
            <numerusform>노트 %n개 추가됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes removed</source>
        <translation>
            <numerusform>노트 %n개 제거됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes moved</source>
        <translation>
            <numerusform>노트 %n개 이동됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes changed in type or length</source>
        <translation>
            <numerusform>노트 %n개의 종류 또는 길이 변경됨</numerusform>
        </translation>
    </message>
    <message>
        <source>Bar %1</source>
        <translation>%1마디</translation>
    </message>
    <message>
        <source>Bars %1–%2</source>
        <translation>%1–%2마디</translation>
    </message>
    <message numerus="yes">
        <source>Chart added, with %n notes</source>
        <translation>
            <numerusform>채보 추가됨(노트 %n개)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Chart removed, with %n notes</source>
        <translation>
            <numerusform>채보 제거됨(노트 %n개)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>#%1: %n entries added, %2 removed and %3 changed</source>
        <translation>
            <numerusform>#%1: 항목 %n개 추가, %2개 제거, %3개 변경</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the timing makes %n notes come %1</source>
        <translation>
            <numerusform>타이밍 때문에 노트 %n개가 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the timing makes %n notes come up to %1</source>
        <translation>
            <numerusform>타이밍 때문에 노트 %n개가 최대 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These notes need %n columns, and this chart has %1.</source>
        <translation>
            <numerusform>이 노트에는 열이 %n개 필요하지만 이 채보에는 %1개가 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n keys (CircleSize), and a simfile takes from 1 to 16.</source>
        <translation>
            <numerusform>키가 %n개(CircleSize)인데 심파일은 1~16개만 지원합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This object needs %n values and has %1, so it takes no part.</source>
        <translation>
            <numerusform>이 오브젝트는 값이 %n개 필요한데 %1개가 있어 플레이에 반영되지 않습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” takes %n values, and has %2.</source>
        <translation>
            <numerusform>“%1” 명령은 값을 %n개 받는데 %2개가 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %n files into the song’s folder?</source>
        <translation>
            <numerusform>파일 %n개를 곡 폴더로 복사할까요?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last notes of %n charts are now up to %1.</source>
        <translation>
            <numerusform>채보 %n개의 마지막 노트가 최대 %1 이동했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;All %n Charts</source>
        <translation>
            <numerusform>채보 %n개 모두(&amp;A)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Enter %Ln notes</source>
        <translation>
            <numerusform>노트 %Ln개 입력</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fall on others, the first at beat %1.</source>
        <comment>notes</comment>
        <translation>
            <numerusform>%Ln개가 다른 노트와 겹치며, 첫 번째는 %1박에 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notes</source>
        <translation>
            <numerusform>노트 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln segments</source>
        <translation>
            <numerusform>세그먼트 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the files could not be read. The list says why.</source>
        <translation>
            <numerusform>파일 %n개를 읽지 못했습니다. 이유는 목록에 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial.  Space pauses, %1 rewinds, %2 starts again, Esc goes back.</source>
        <translation>시험 플레이.  Space: 일시 정지, %1: 되감기, %2: 다시 시작, Esc: 돌아가기</translation>
    </message>
    <message>
        <source>Trial.  %1 plays, %2 starts again from the pointer, Esc goes back.</source>
        <translation>시험 플레이.  %1: 플레이, %2: 포인터 위치에서 다시 시작, Esc: 돌아가기</translation>
    </message>
    <message>
        <source>Recording.  Space pauses, %1 rewinds, Esc stops.</source>
        <translation>녹화 중.  Space: 일시 정지, %1: 되감기, Esc: 중지</translation>
    </message>
    <message>
        <source>Hold keys and press %1 for a frame.  %2 takes one back, Space runs, Esc stops.</source>
        <translation>키를 누른 채 %1 키로 한 프레임 진행.  %2: 한 프레임 취소, Space: 계속 진행, Esc: 중지</translation>
    </message>
    <message>
        <source>This demo has no level. You can still record and edit it.
Paste a level with %1 to see it played.</source>
        <translation>이 데모에는 레벨이 없습니다. 그래도 녹화하고 편집할 수 있습니다.
재생되는 모습을 보려면 %1 키로 레벨을 붙여넣으세요.</translation>
    </message>
    <message>
        <source>An editor of step charts, themes and N demos. Example: footwork song.ssc</source>
        <translation>채보, 테마, N 데모 편집기입니다. 예: footwork song.ssc</translation>
    </message>
    <message>
        <source>Select songs to edit their tags together; %1 selects all. Double-click one to open it.</source>
        <translation>곡을 선택해 태그를 한꺼번에 편집하세요. %1 키로 모두 선택하고, 두 번 클릭하면 곡을 엽니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n songs. What you type goes to all of them.</source>
        <translation>
            <numerusform>%n곡입니다. 입력한 내용이 모두에 적용됩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>오류 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>경고 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notes</source>
        <comment>the mildest problems</comment>
        <translation>
            <numerusform>참고 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>The language changes when Footwork next starts.</source>
        <translation>언어는 Footwork를 다음에 시작할 때 바뀝니다.</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>지금 다시 시작(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>나중에(&amp;L)</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>언어(&amp;U)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>시스템 설정 따름(&amp;S)</translation>
    </message>
    <message>
        <source>The command or message to play</source>
        <translation>재생할 명령 또는 메시지</translation>
    </message>
    <message>
        <source>The preview ignores “%1”.</source>
        <translation>미리 보기는 “%1” 항목을 무시합니다.</translation>
    </message>
    <message>
        <source>there is no kind of actor “%1”</source>
        <translation>“%1” 종류의 액터는 없습니다</translation>
    </message>
    <message>
        <source>The theme has no metric %1.</source>
        <translation>테마에 %1 메트릭이 없습니다.</translation>
    </message>
    <message>
        <source>The theme has no text %1.</source>
        <translation>테마에 %1 텍스트가 없습니다.</translation>
    </message>
    <message>
        <source>The theme has no file “%1”.</source>
        <translation>테마에 “%1” 파일이 없습니다.</translation>
    </message>
    <message>
        <source>The preview cannot draw this kind of actor.</source>
        <translation>미리 보기는 이 종류의 액터를 그릴 수 없습니다.</translation>
    </message>
    <message>
        <source>The preview cannot draw into a texture.</source>
        <translation>미리 보기는 텍스처에 그릴 수 없습니다.</translation>
    </message>
    <message>
        <source>The game itself draws this.</source>
        <translation>게임이 직접 그리는 부분입니다.</translation>
    </message>
    <message>
        <source>The file returns no actor.</source>
        <translation>파일이 액터를 반환하지 않습니다.</translation>
    </message>
    <message>
        <source>--generate takes one of: %1.</source>
        <translation>--generate 값은 다음 중 하나입니다: %1.</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>소리 장치를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Its unsaved edits could not be read.</source>
        <translation>저장하지 않은 편집 내용을 읽지 못했습니다.</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>읽기 전용입니다</translation>
    </message>
    <message>
        <source>its folder is not there</source>
        <translation>폴더가 없습니다</translation>
    </message>
    <message>
        <source>&amp;Number Notes by Their Snap</source>
        <translation>노트에 스냅 숫자 표시(&amp;N)</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>변환 중…</translation>
    </message>
    <message>
        <source>The folder could not be made.</source>
        <translation>폴더를 만들지 못했습니다.</translation>
    </message>
    <message>
        <source>An editor of StepMania charts and themes, and of N demos.</source>
        <translation>StepMania 채보와 테마, N 데모 편집기입니다.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>GNU 일반 공중 사용 허가서 버전 3 이상에 따른 자유 소프트웨어입니다. 어떠한 보증도 제공하지 않습니다.</translation>
    </message>
    <message>
        <source>The Spanish, Japanese and Korean texts are machine translations, and may be wrong.</source>
        <translation>스페인어, 일본어, 한국어 텍스트는 기계 번역이므로 틀릴 수 있습니다.</translation>
    </message>
    <message>
        <source>It runs on Qt %1.</source>
        <translation>Qt %1 기반으로 실행됩니다.</translation>
    </message>
    <message>
        <source>About Footwork</source>
        <translation>Footwork 정보</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Shortcut Sheet</source>
        <translation>단축키 목록(&amp;S)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>명령 찾기(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;About Footwork</source>
        <translation>Footwork 정보(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln more line(s))</source>
        <translation>
            <numerusform>(%Ln줄 더 있음)</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more changes than can be shown.</source>
        <translation>변경 사항이 너무 많아 모두 표시할 수 없습니다.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>Only the line ends differ.</source>
        <translation>줄 끝 문자만 다릅니다.</translation>
    </message>
    <message>
        <source>Go to a panel first, or double-click its tab or title.</source>
        <translation>먼저 패널로 이동하거나 패널의 탭 또는 제목을 두 번 클릭하세요.</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Panel</source>
        <translation>다음 패널로 이동(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the &amp;Previous Panel</source>
        <translation>이전 패널로 이동(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Float or Dock This Panel</source>
        <translation>이 패널 띄우기/도킹(&amp;F)</translation>
    </message>
    <message>
        <source>The sound device &quot;%1&quot; could not be opened.</source>
        <translation>&quot;%1&quot; 소리 장치를 열지 못했습니다.</translation>
    </message>
    <message>
        <source>The sound device was lost.</source>
        <translation>소리 장치의 연결이 끊겼습니다.</translation>
    </message>
    <message>
        <source>A file of this kind may have at most %1 MB.</source>
        <translation>이 종류의 파일은 최대 %1 MB입니다.</translation>
    </message>
    <message>
        <source>A theme&apos;s file may have at most %L1 lines.</source>
        <translation>테마 파일은 최대 %L1줄입니다.</translation>
    </message>
    <message>
        <source>In %1, the notes on beat %2 change between judged and not judged.</source>
        <translation>%1에서 %2박의 노트는 판정 여부가 바뀝니다.</translation>
    </message>
    <message>
        <source>The game leaves out steps in small letters. Write them in capitals.</source>
        <translation>게임은 소문자로 쓴 스텝을 무시합니다. 대문자로 쓰세요.</translation>
    </message>
    <message>
        <source>An import may join at most %L1 files of one folder.</source>
        <translation>가져오기는 한 폴더의 파일을 최대 %L1개까지 합칠 수 있습니다.</translation>
    </message>
    <message>
        <source>An import may join at most %L1 MB of files from one folder.</source>
        <translation>가져오기는 한 폴더의 파일을 최대 %L1 MB까지 합칠 수 있습니다.</translation>
    </message>
    <message>
        <source>This timing point has too many values. A number in it may have a comma for its point.</source>
        <translation>이 타이밍 포인트는 값이 너무 많습니다. 소수점 대신 쉼표를 쓴 숫자가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The game stops reading the number at this comma. Use a decimal point.</source>
        <translation>게임은 이 쉼표에서 숫자 읽기를 멈춥니다. 소수점을 쓰세요.</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 tags, with %L2 fields between colons.</source>
        <translation>심파일의 태그는 최대 %L1개, 콜론으로 나눈 필드는 최대 %L2개입니다.</translation>
    </message>
    <message>
        <source>A tag other than notes and segments may have at most %L1 bytes.</source>
        <translation>노트와 세그먼트 이외의 태그는 최대 %L1바이트입니다.</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 segments.</source>
        <translation>심파일의 세그먼트는 최대 %L1개입니다.</translation>
    </message>
    <message>
        <source>A simfile&apos;s segments may have at most %L1 values.</source>
        <translation>심파일의 세그먼트 값은 최대 %L1개입니다.</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 notes.</source>
        <translation>심파일의 노트는 최대 %L1개입니다.</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 lines of notes.</source>
        <translation>심파일의 노트는 최대 %L1줄입니다.</translation>
    </message>
    <message>
        <source>A simfile may have at most %L1 charts.</source>
        <translation>심파일의 채보는 최대 %L1개입니다.</translation>
    </message>
    <message>
        <source>The game takes the spaces around this name for part of it.</source>
        <translation>게임은 이 이름 앞뒤의 공백도 이름의 일부로 봅니다.</translation>
    </message>
    <message>
        <source>Miss</source>
        <comment>combo field</comment>
        <translation>미스</translation>
    </message>
    <message>
        <source>The file is in UTF-16, and levels are edited as UTF-8.</source>
        <translation>이 파일은 UTF-16이지만 레벨은 UTF-8로 편집합니다.</translation>
    </message>
    <message>
        <source>A list may have at most %L1 levels.</source>
        <translation>목록의 레벨은 최대 %L1개입니다.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>일반 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, at which StepMania and ITGmania fail to read it.</source>
        <translation>파일이 바이트 순서 표식으로 시작해서 StepMania와 ITGmania가 읽지 못합니다.</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>표식 제거</translation>
    </message>
    <message>
        <source>The game takes a value for a function only if its very first character is %.</source>
        <translation>게임은 값의 맨 첫 글자가 %일 때만 함수로 봅니다.</translation>
    </message>
    <message>
        <source>The game stops reading the number at this comma.</source>
        <translation>게임은 이 쉼표에서 숫자 읽기를 멈춥니다.</translation>
    </message>
    <message>
        <source>A scene may have at most %L1 particles and tiles.</source>
        <translation>장면의 파티클과 타일은 최대 %L1개입니다.</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>time signature</comment>
        <translation>박자</translation>
    </message>
    <message>
        <source>No actor here has the command “%1”.</source>
        <translation>여기에는 “%1” 명령을 가진 액터가 없습니다.</translation>
    </message>
    <message>
        <source>If you save over it, its version is kept only under File › Earlier Versions.</source>
        <translation>덮어쓰면 그 버전은 파일 › 이전 버전에만 남습니다.</translation>
    </message>
    <message>
        <source>Export This Frame…</source>
        <translation>이 프레임 내보내기…</translation>
    </message>
    <message>
        <source>Not all of %1 was saved.</source>
        <translation>%1의 일부를 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>The game cannot read this value for “%1”.</source>
        <translation>게임이 “%1”의 이 값을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>This folder has simfiles of more than one name. The game loads at most one of them.</source>
        <translation>이 폴더에 이름이 다른 심파일이 여러 개 있습니다. 게임은 많아야 하나만 불러옵니다.</translation>
    </message>
    <message>
        <source>This is a new, empty song. The folder already has %1.</source>
        <translation>비어 있는 새 곡입니다. 폴더에 이미 %1 파일이 있습니다.</translation>
    </message>
    <message>
        <source>Open That</source>
        <translation>그 파일 열기</translation>
    </message>
    <message>
        <source>Save %1 first?</source>
        <translation>먼저 %1을(를) 저장할까요?</translation>
    </message>
    <message>
        <source>&amp;Leave the Changes Out</source>
        <translation>변경 사항 제외(&amp;L)</translation>
    </message>
    <message>
        <source>No steps. Type one: linear,0.5</source>
        <translation>단계가 없습니다. 입력 예: linear,0.5</translation>
    </message>
    <message>
        <source>No steps. Type one: self:linear(0.5)</source>
        <translation>단계가 없습니다. 입력 예: self:linear(0.5)</translation>
    </message>
    <message>
        <source>The song is in the zip without any music.</source>
        <translation>이 곡은 음악 없이 zip에 들어 있습니다.</translation>
    </message>
    <message>
        <source>A sample rate of %1 Hz is not supported. The limit is %2 Hz.</source>
        <translation>%1 Hz 샘플 레이트는 지원하지 않습니다. 한도는 %2 Hz입니다.</translation>
    </message>
    <message>
        <source>It has no chart of a type that StepMania 5.1 plays.</source>
        <translation>StepMania 5.1에서 플레이할 수 있는 종류의 채보가 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s) changed</source>
        <translation>
            <numerusform>타일 %Ln개 변경됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) added</source>
        <translation>
            <numerusform>오브젝트 %Ln개 추가됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) removed</source>
        <translation>
            <numerusform>오브젝트 %Ln개 제거됨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) moved, changed or replaced</source>
        <translation>
            <numerusform>오브젝트 %Ln개 이동, 변경 또는 교체됨</numerusform>
        </translation>
    </message>
    <message>
        <source>The level&apos;s text changed</source>
        <translation>레벨 텍스트 변경됨</translation>
    </message>
    <message>
        <source>Demo added</source>
        <translation>데모 추가됨</translation>
    </message>
    <message>
        <source>Demo removed</source>
        <translation>데모 제거됨</translation>
    </message>
    <message>
        <source>The demo string changed</source>
        <translation>데모 문자열 변경됨</translation>
    </message>
    <message>
        <source>The demo differs from frame %1</source>
        <translation>데모가 %1 프레임부터 다릅니다</translation>
    </message>
    <message>
        <source>Name changed from “%1” to “%2”</source>
        <translation>이름이 “%1”에서 “%2”(으)로 변경됨</translation>
    </message>
    <message>
        <source>Author changed from “%1” to “%2”</source>
        <translation>제작자가 “%1”에서 “%2”(으)로 변경됨</translation>
    </message>
    <message>
        <source>Type changed from “%1” to “%2”</source>
        <translation>유형이 “%1”에서 “%2”(으)로 변경됨</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Level added</source>
        <translation>레벨 추가됨</translation>
    </message>
    <message>
        <source>Level removed</source>
        <translation>레벨 제거됨</translation>
    </message>
    <message>
        <source>Another choice has this name.</source>
        <translation>다른 선택지가 이미 이 이름을 쓰고 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n chart(s) kept their own timing. Set it with --chart.</source>
        <translation>
            <numerusform>채보 %n개는 개별 타이밍을 유지했습니다. --chart로 설정하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes one tag in place. The rest stays, except that the notes follow a new STEPSTYPE.</source>
        <translation>태그 하나를 직접 수정합니다. 나머지는 그대로 두며, STEPSTYPE을 바꾸면 노트만 그에 맞춥니다.</translation>
    </message>
</context>
<context>
    <name>footwork::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>This song has no charts yet.
Add one with + in the Charts panel.</source>
        <translation>이 곡에는 아직 채보가 없습니다.
채보 목록 패널의 +로 추가하세요.</translation>
    </message>
    <message>
        <source>This is the song’s timing.
Choose a chart to see notes.</source>
        <translation>곡의 타이밍입니다.
노트를 보려면 채보를 선택하세요.</translation>
    </message>
    <message>
        <source>The game does not know this chart’s type.
Its notes stay in the file as they are.</source>
        <translation>게임이 모르는 채보 유형입니다.
노트는 파일에 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Digit keys place notes. Hold one
and move to draw a hold.
%1 and %2 move, %3 plays.</source>
        <translation>숫자 키로 노트를 놓습니다. 누른 채
이동하면 롱노트가 됩니다.
%1, %2 키로 이동, %3 키로 재생합니다.</translation>
    </message>
</context>
<context>
    <name>footwork::TimingBar</name>
    <message>
        <source>Song timing</source>
        <translation>곡 타이밍</translation>
    </message>
    <message>
        <source>The timing of all charts that have none of their own</source>
        <translation>개별 타이밍이 없는 모든 채보의 타이밍</translation>
    </message>
    <message>
        <source>Chart timing</source>
        <translation>채보 타이밍</translation>
    </message>
    <message>
        <source>Timing for this chart alone</source>
        <translation>이 채보만의 타이밍</translation>
    </message>
    <message>
        <source>No chart</source>
        <translation>채보 없음</translation>
    </message>
    <message>
        <source>This chart has its own timing.</source>
        <translation>이 채보에는 개별 타이밍이 있습니다.</translation>
    </message>
    <message>
        <source>The next timing edit gives this chart its own copy.</source>
        <translation>다음에 타이밍을 편집하면 이 채보에 개별 사본이 생깁니다.</translation>
    </message>
    <message>
        <source>Used by %1 of %2 charts.</source>
        <translation>채보 %2개 중 %1개가 사용합니다.</translation>
    </message>
    <message>
        <source>Give the chart its own timing</source>
        <translation>채보에 개별 타이밍 만들기</translation>
    </message>
</context>
<context>
    <name>footwork::TransportBar</name>
    <message>
        <source>Transport</source>
        <translation>재생 제어</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>재생/일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Keep the Pitch at Other Rates</source>
        <translation>속도를 바꿔도 음높이 유지(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>느리게(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>빠르게(&amp;F)</translation>
    </message>
    <message>
        <source>Volume &amp;Up</source>
        <translation>음량 높이기(&amp;U)</translation>
    </message>
    <message>
        <source>Volume &amp;Down</source>
        <translation>음량 낮추기(&amp;D)</translation>
    </message>
    <message>
        <source>Tick Volume and L&amp;atency…</source>
        <translation>틱 음량과 지연 시간(&amp;A)…</translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation>재생 속도</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>음악 음량</translation>
    </message>
    <message>
        <source>Tick volume</source>
        <translation>틱 음량</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>지연 시간</translation>
    </message>
    <message>
        <source>Raise the latency if you hear a note after it crosses the line, as with wireless headphones. It never changes a chart.</source>
        <translation>무선 헤드폰처럼 노트가 판정선을 지난 뒤에 소리가 들리면 지연 시간을 늘리세요. 채보는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Tick volume and latency</source>
        <translation>틱 음량과 지연 시간</translation>
    </message>
</context>
<context>
    <name>footwork::VersionsWindow</name>
    <message>
        <source>Each save adds a version here.</source>
        <translation>저장할 때마다 여기에 버전이 추가됩니다.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>복원(&amp;R)</translation>
    </message>
    <message>
        <source>Earlier Versions of %1</source>
        <translation>%1의 이전 버전</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Restoring is an edit: you can undo it, and the file changes only when you save.</source>
        <translation>복원도 편집이므로 실행 취소할 수 있고, 파일은 저장할 때만 바뀝니다.</translation>
    </message>
    <message>
        <source>%1, the file as it is now</source>
        <translation>%1, 현재 파일</translation>
    </message>
    <message>
        <source>This version is the same as what you have open.</source>
        <translation>이 버전은 열려 있는 내용과 같습니다.</translation>
    </message>
    <message>
        <source>From this version (−) to what you have open (+):</source>
        <translation>이 버전(−)과 열려 있는 내용(+)의 차이:</translation>
    </message>
    <message>
        <source>Restore the version of %1</source>
        <translation>%1 버전 복원</translation>
    </message>
</context>
<context>
    <name>footwork::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>패널(&amp;P)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Change Keys…</source>
        <translation>키 변경…</translation>
    </message>
    <message>
        <source>&amp;Light Scheme</source>
        <translation>밝은 색 구성(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Saving changes only the bytes that you edit.</source>
        <translation>저장하면 편집한 바이트만 바뀝니다.</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation>샘플(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Next &amp;Tab</source>
        <translation>다음 탭(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>이전 탭(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>Reopen Files at Start</source>
        <translation>시작할 때 파일 다시 열기</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>레이아웃 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>이전 버전(&amp;V)…</translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoDocument</name>
    <message>
        <source>Add a level</source>
        <translation>레벨 추가</translation>
    </message>
    <message>
        <source>Remove the level “%1”</source>
        <translation>“%1” 레벨 제거</translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation>레벨 이름 바꾸기</translation>
    </message>
    <message>
        <source>Set the level&apos;s author</source>
        <translation>레벨 제작자 설정</translation>
    </message>
    <message>
        <source>Set the level&apos;s type</source>
        <translation>레벨 유형 설정</translation>
    </message>
    <message>
        <source>The demo string has an error. Correct it or clear it first.</source>
        <translation>데모 문자열에 오류가 있습니다. 먼저 고치거나 지우세요.</translation>
    </message>
    <message>
        <source>A demo can have at most %L1 frames.</source>
        <translation>데모는 최대 %L1프레임입니다.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoEditor</name>
    <message>
        <source>Levels</source>
        <translation>레벨 목록</translation>
    </message>
    <message>
        <source>Level Text</source>
        <translation>레벨 텍스트</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>테이크</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>조작</translation>
    </message>
    <message>
        <source>Recording inserts</source>
        <translation>삽입 녹화</translation>
    </message>
    <message>
        <source>Recording overwrites</source>
        <translation>덮어쓰기 녹화</translation>
    </message>
    <message>
        <source>Next take will insert</source>
        <translation>다음 테이크: 삽입</translation>
    </message>
    <message>
        <source>Next take will overwrite</source>
        <translation>다음 테이크: 덮어쓰기</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>프레임 %1/%2</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>%1 to %2 selected</source>
        <translation>%1~%2 선택됨</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>레벨(&amp;L)</translation>
    </message>
    <message>
        <source>Text with an error was not saved: %1. Everything else was.</source>
        <translation>오류가 있는 텍스트는 저장하지 않았습니다: %1. 나머지는 모두 저장했습니다.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2의 %1</translation>
    </message>
</context>
<context>
    <name>footwork::demo::DemoStringBox</name>
    <message>
        <source>Frame</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>past the end</source>
        <translation>끝 이후</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>합계</translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelInspector</name>
    <message>
        <source>To place: %1</source>
        <translation>배치할 항목: %1</translation>
    </message>
    <message>
        <source>%1 × %2 tiles, objects: %3</source>
        <translation>타일 %1 × %2, 오브젝트: %3개</translation>
    </message>
    <message>
        <source>%1 (object %2 of %3)</source>
        <translation>%1(오브젝트 %2/%3)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>제작자</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>유형</translation>
    </message>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>오브젝트 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelList</name>
    <message>
        <source>demo</source>
        <translation>데모</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>레벨 없음</translation>
    </message>
    <message>
        <source>Unnamed level</source>
        <translation>이름 없는 레벨</translation>
    </message>
    <message>
        <source>Search names and authors</source>
        <translation>이름과 제작자 검색</translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>일치하는 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>Add a &amp;New Level to the File</source>
        <translation>파일에 새 레벨 추가(&amp;N)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Rename the &amp;Level</source>
        <translation>레벨 이름 바꾸기(&amp;L)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 변경</translation>
    </message>
    <message>
        <source>Remove the Level from the File</source>
        <translation>파일에서 레벨 제거</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨 목록</translation>
    </message>
</context>
<context>
    <name>footwork::demo::LevelView</name>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Palette</name>
    <message>
        <source>Empty</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>대각선</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>오목</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>볼록</translation>
    </message>
    <message>
        <source>Thin gentle slope</source>
        <translation>얇은 완경사</translation>
    </message>
    <message>
        <source>Thick gentle slope</source>
        <translation>두꺼운 완경사</translation>
    </message>
    <message>
        <source>Thin steep slope</source>
        <translation>얇은 급경사</translation>
    </message>
    <message>
        <source>Thick steep slope</source>
        <translation>두꺼운 급경사</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>절반</translation>
    </message>
</context>
<context>
    <name>footwork::demo::PianoRoll</name>
    <message>
        <source>Piano roll</source>
        <translation>피아노 롤</translation>
    </message>
    <message>
        <source>no keyboard could play this jump</source>
        <translation>키보드로 입력할 수 없는 점프</translation>
    </message>
    <message>
        <source>Pointing at %1.</source>
        <translation>가리키는 위치: %1.</translation>
    </message>
    <message>
        <source>Pointing at %1: %2.</source>
        <translation>가리키는 위치: %1, %2.</translation>
    </message>
    <message>
        <source>Drag to paint or move, right-drag to erase, Shift+drag to select.</source>
        <translation>드래그로 칠하거나 옮기고, 오른쪽 드래그로 지우고, Shift+드래그로 선택합니다.</translation>
    </message>
    <message>
        <source>Drag in the ruler to scrub, or just under it to select.</source>
        <translation>눈금자를 드래그하면 재생 위치를 옮기고, 바로 아래를 드래그하면 선택합니다.</translation>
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
        <translation>첫 키를 읽기 전에 주행이 끝나 녹화할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Record from frame %1</source>
        <translation>%1프레임부터 녹화</translation>
    </message>
    <message>
        <source>The run has not been worked out this far yet.</source>
        <translation>주행이 아직 여기까지 계산되지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>footwork::demo::RoutePanel</name>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>to the exit</source>
        <translation>출구까지</translation>
    </message>
    <message>
        <source>to a spot</source>
        <translation>지정 지점까지</translation>
    </message>
    <message>
        <source>with all the gold</source>
        <translation>골드 모두 모으기</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>개선 대상</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>the score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>&amp;Goals and Limits</source>
        <translation>목표와 제한(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>루트(&amp;R)</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>루트</translation>
    </message>
    <message>
        <source>&amp;Find a Route</source>
        <translation>루트 찾기(&amp;F)</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Find a Route from the &amp;Playhead</source>
        <translation>재생 위치부터 루트 찾기(&amp;P)</translation>
    </message>
    <message>
        <source>Pick a Spot to &amp;Reach</source>
        <translation>도달할 지점 선택(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Improve the Run</source>
        <translation>주행 개선(&amp;I)</translation>
    </message>
    <message>
        <source>Whole Run</source>
        <translation>주행 전체</translation>
    </message>
    <message>
        <source>Improve the S&amp;election</source>
        <translation>선택 영역 개선(&amp;E)</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>선택 영역</translation>
    </message>
    <message>
        <source>&amp;Stop Searching</source>
        <translation>탐색 중지(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Use the Result</source>
        <translation>결과 사용(&amp;U)</translation>
    </message>
    <message>
        <source>Use as the Demo</source>
        <translation>데모로 사용</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>제한 시간</translation>
    </message>
    <message>
        <source> s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Find a route</source>
        <translation>루트 찾기</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>개선</translation>
    </message>
    <message>
        <source>Search for up to</source>
        <translation>최대 탐색 시간</translation>
    </message>
    <message>
        <source>From Playhead</source>
        <translation>재생 위치부터</translation>
    </message>
    <message>
        <source>From Frame %1</source>
        <translation>%1프레임부터</translation>
    </message>
    <message>
        <source>What a search finds becomes a new take, and the demo stays as it is.</source>
        <translation>탐색 결과는 새 테이크가 되며 데모는 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>Click the spot in the level, or press Esc.</source>
        <translation>레벨에서 지점을 클릭하거나 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>The spot is set. Search from the start, or from the playhead.</source>
        <translation>지점을 정했습니다. 처음부터 또는 재생 위치부터 탐색하세요.</translation>
    </message>
    <message>
        <source>Use the search&apos;s result</source>
        <translation>탐색 결과 사용</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>searching</comment>
        <translation>중지</translation>
    </message>
</context>
<context>
    <name>footwork::demo::RouteSearch</name>
    <message>
        <source>The level has changed, so the search was stopped.</source>
        <translation>레벨이 바뀌어 탐색을 중지했습니다.</translation>
    </message>
    <message>
        <source>It is kept under Takes.</source>
        <translation>테이크 패널에 보관했습니다.</translation>
    </message>
    <message>
        <source>No better run was found in %1 s. There may still be one.</source>
        <translation>%1초 안에 더 나은 주행을 찾지 못했습니다. 그래도 있을 수는 있습니다.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>Reached the spot on frame %1.</source>
        <translation>%1프레임에 지점에 도달했습니다.</translation>
    </message>
    <message>
        <source>The demo took until frame %1.</source>
        <translation>데모는 %1프레임까지 걸렸습니다.</translation>
    </message>
    <message>
        <source>The demo scored %1.</source>
        <translation>데모의 점수는 %1입니다.</translation>
    </message>
    <message>
        <source>All gold</source>
        <translation>모든 골드</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>루트</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>시간 단축</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>점수 개선</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>지점</translation>
    </message>
    <message>
        <source>%1, %2 s</source>
        <translation>%1, %2초</translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: search again, for longer or from an earlier frame.</source>
        <translation>%1초 안에 루트를 찾지 못했습니다. 루트가 있을 수도 있으니 더 오래, 또는 더 앞의 프레임부터 다시 탐색하세요.</translation>
    </message>
    <message>
        <source>No route was found in %1 s. There may still be one: search again, for longer.</source>
        <translation>%1초 안에 루트를 찾지 못했습니다. 루트가 있을 수도 있으니 더 오래 다시 탐색하세요.</translation>
    </message>
    <message>
        <source>Frames played: %L1.</source>
        <translation>재생한 프레임: %L1개.</translation>
    </message>
    <message>
        <source>Runs tried: %L1.</source>
        <translation>시도한 주행: %L1회.</translation>
    </message>
</context>
<context>
    <name>footwork::demo::SourceBox</name>
    <message>
        <source>“%1” would end the record here.</source>
        <translation>“%1” 문자가 있으면 레코드가 여기서 끝납니다.</translation>
    </message>
    <message>
        <source>Demo string</source>
        <translation>데모 문자열</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>레벨 텍스트</translation>
    </message>
    <message>
        <source>The demo string</source>
        <translation>데모 문자열</translation>
    </message>
    <message>
        <source>Paste or type tiles|objects</source>
        <translation>타일|오브젝트를 붙여넣거나 입력</translation>
    </message>
    <message>
        <source>Too long to show here. It can still be copied and saved.</source>
        <translation>너무 길어 여기에 표시할 수 없습니다. 복사와 저장은 가능합니다.</translation>
    </message>
    <message>
        <source>Type in the demo string</source>
        <translation>데모 문자열 입력</translation>
    </message>
    <message>
        <source>Type in the level</source>
        <translation>레벨 입력</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>%1번째 문자: %2</translation>
    </message>
    <message>
        <source>%1 Esc here takes your typing back.</source>
        <translation>%1 여기서 Esc를 누르면 입력을 되돌립니다.</translation>
    </message>
    <message>
        <source>This text is older than your last change. Enter uses it anyway, and Esc takes it back.</source>
        <translation>이 텍스트는 마지막 변경보다 오래되었습니다. Enter는 그대로 사용하고 Esc는 되돌립니다.</translation>
    </message>
</context>
<context>
    <name>footwork::demo::TakeList</name>
    <message>
        <source>%1 s long</source>
        <translation>길이 %1초</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>died</source>
        <translation>사망</translation>
    </message>
    <message>
        <source>Each recording is kept here. Tick a take to see it run as a ghost.</source>
        <translation>녹화는 모두 여기에 보관됩니다. 테이크를 체크하면 고스트로 함께 달립니다.</translation>
    </message>
    <message>
        <source>&amp;Keep Demo as Take</source>
        <translation>데모를 테이크로 보관(&amp;K)</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>&amp;Use Take</source>
        <translation>테이크 사용(&amp;U)</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>Make this take the demo</source>
        <translation>이 테이크를 데모로 사용</translation>
    </message>
    <message>
        <source>Sp&amp;lice Take In</source>
        <translation>테이크 이어 붙이기(&amp;L)</translation>
    </message>
    <message>
        <source>Splice</source>
        <translation>잇기</translation>
    </message>
    <message>
        <source>Take the selected frames from this take, or all from the playhead on</source>
        <translation>이 테이크에서 선택한 프레임을, 또는 재생 위치 이후 전체를 가져옵니다</translation>
    </message>
    <message>
        <source>Delete Take</source>
        <translation>테이크 삭제</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Delete this take</source>
        <translation>이 테이크 삭제</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>테이크</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Tick for a ghost. Double-click to rename.</source>
        <translation>체크하면 고스트로 표시합니다. 두 번 클릭해 이름을 바꿉니다.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 사용</translation>
    </message>
    <message>
        <source>Nothing to splice: “%1” has no other frames there.</source>
        <translation>이어 붙일 것이 없습니다. “%1”의 해당 위치에는 다른 프레임이 없습니다.</translation>
    </message>
    <message>
        <source>Splice %1 in at frame %2</source>
        <translation>%2프레임에 %1 이어 붙이기</translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation>“%1” 테이크를 삭제했습니다.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Keep the demo as a take</source>
        <translation>데모를 테이크로 보관</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>테이크</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Takes</name>
    <message>
        <source>It is damaged, or from a newer Footwork, and is left as it is.</source>
        <translation>손상되었거나 더 새로운 Footwork에서 만든 것이어서 그대로 둡니다.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>테이크 %1</translation>
    </message>
    <message>
        <source>Before recording</source>
        <translation>녹화 전</translation>
    </message>
    <message>
        <source>The take was not deleted: %1</source>
        <translation>테이크를 삭제하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>The take %1 was not read. %2</source>
        <translation>%1 테이크를 읽지 못했습니다. %2</translation>
    </message>
    <message>
        <source>“%1” could not be stored in %2, and lasts only while this level is shown. %3</source>
        <translation>“%1” 테이크를 %2에 저장하지 못해 이 레벨이 표시되는 동안에만 유지됩니다. %3</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Toolbox</name>
    <message>
        <source>Snap</source>
        <translation>스냅</translation>
    </message>
    <message>
        <source>Centres of cells</source>
        <translation>칸 중앙</translation>
    </message>
    <message>
        <source>Half cells</source>
        <translation>1/2칸</translation>
    </message>
    <message>
        <source>Quarter cells</source>
        <translation>1/4칸</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>픽셀</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>프레임</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Trial</name>
    <message>
        <source>The ninja would not last a frame there. Point at open air.</source>
        <translation>그곳에서는 닌자가 한 프레임도 버티지 못합니다. 빈 공간을 가리키세요.</translation>
    </message>
</context>
<context>
    <name>footwork::demo::VerdictBar</name>
    <message>
        <source>The demo string has an error, and cannot be played.</source>
        <translation>데모 문자열에 오류가 있어 재생할 수 없습니다.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>녹화 중…</translation>
    </message>
    <message>
        <source>Trim Spare Frames (%1)</source>
        <translation>남는 프레임 자르기(%1)</translation>
    </message>
    <message>
        <source>Add Idle Frames to Finish (%1)</source>
        <translation>클리어까지 빈 프레임 추가(%1)</translation>
    </message>
    <message>
        <source>Frames that no keyboard could play: %1.</source>
        <translation>키보드로 입력할 수 없는 프레임: %1.</translation>
    </message>
    <message>
        <source>Differs from Frame %1</source>
        <translation>%1프레임부터 다름</translation>
    </message>
    <message>
        <source>Before the level was edited: %1</source>
        <translation>레벨 편집 전: %1</translation>
    </message>
    <message>
        <source>Same run as before.</source>
        <translation>이전과 같은 주행입니다.</translation>
    </message>
    <message>
        <source>A trial: the ninja is moved, and all else starts afresh. It is not a demo, and is not kept.</source>
        <translation>시험 플레이: 닌자만 옮기고 나머지는 모두 처음 상태로 시작합니다. 데모가 아니며 보관되지 않습니다.</translation>
    </message>
    <message>
        <source>The trial ended on frame %1: %2. The demo is untouched.</source>
        <translation>시험 플레이가 %1프레임에 끝났습니다: %2. 데모는 그대로입니다.</translation>
    </message>
    <message>
        <source>The trial finished on frame %1. That is no proof: a demo begins at the level&apos;s start.</source>
        <translation>시험 플레이를 %1프레임에 클리어했습니다. 데모는 레벨의 시작점에서 출발하므로 클리어 증명은 아닙니다.</translation>
    </message>
    <message numerus="yes">
        <source>A demo of %n frames, with no level to play it on.</source>
        <translation>
            <numerusform>%n프레임짜리 데모이며 재생할 레벨이 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No demo yet. Press %1 to record one, %2 to find a route, or %3 to try the level.</source>
        <translation>아직 데모가 없습니다. %1 키로 녹화하거나, %2 키로 루트를 찾거나, %3 키로 레벨을 시험하세요.</translation>
    </message>
    <message>
        <source>No demo yet. Press %1 to play and record one, %2 to find a route, or paint keys below.</source>
        <translation>아직 데모가 없습니다. %1 키로 플레이하며 녹화하거나, %2 키로 루트를 찾거나, 아래에 키를 칠하세요.</translation>
    </message>
    <message>
        <source>Working out the run: frame %L1 of %L2…</source>
        <translation>주행 계산 중: 프레임 %L1/%L2…</translation>
    </message>
</context>
<context>
    <name>footwork::demo::Workbench</name>
    <message>
        <source>Select some tiles or objects first. The ninja is not copied.</source>
        <translation>먼저 타일이나 오브젝트를 선택하세요. 닌자는 복사되지 않습니다.</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>시계 방향으로 회전</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>반시계 방향으로 회전</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>좌우 반전</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>상하 반전</translation>
    </message>
    <message>
        <source>Delete from the level</source>
        <translation>레벨에서 삭제</translation>
    </message>
    <message>
        <source>A level needs its ninja. Move it instead.</source>
        <translation>레벨에는 닌자가 있어야 합니다. 대신 위치를 옮기세요.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>미세 이동</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ActorView</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Put the cursor in a group with lines such as LogoX or LogoOnCommand, or choose a screen in the outline.</source>
        <translation>LogoX나 LogoOnCommand 같은 줄이 있는 그룹에 커서를 놓거나 개요에서 화면을 선택하세요.</translation>
    </message>
    <message>
        <source>Add a [Layer1] with a File.</source>
        <translation>File이 있는 [Layer1]을 추가하세요.</translation>
    </message>
    <message>
        <source>Return an actor, such as Def.Quad{}.</source>
        <translation>Def.Quad{} 같은 액터를 반환하세요.</translation>
    </message>
    <message>
        <source>On the first line, write the name of another of the theme’s files.</source>
        <translation>첫 줄에 테마의 다른 파일 이름을 적으세요.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>불러오는 중…</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 이동</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>%1 크기 조절</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>%1 회전</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Caption</name>
    <message>
        <source>Show as…</source>
        <translation>표시 방식…</translation>
    </message>
    <message>
        <source>Last good picture. %1</source>
        <translation>마지막으로 올바르던 화면입니다. %1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1에 있음</translation>
    </message>
    <message>
        <source>Centred, having no X or Y of its own</source>
        <translation>자체 X나 Y가 없어 중앙에 배치됨</translation>
    </message>
    <message>
        <source>Its place is a guess</source>
        <translation>위치는 추정치</translation>
    </message>
    <message>
        <source>Actors: %1. %2 builds on this group, with more.</source>
        <translation>액터: %1개. 이 그룹을 바탕으로 한 %2에는 더 많이 있습니다.</translation>
    </message>
    <message>
        <source>Actors: %1. Click one to select it.</source>
        <translation>액터: %1개. 클릭해 선택하세요.</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ChoiceStrip</name>
    <message>
        <source>Choices in the preview</source>
        <translation>미리 보기의 선택지</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ChoicesPanel</name>
    <message>
        <source>Choices</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>선택지 추가</translation>
    </message>
    <message>
        <source>Remove a choice</source>
        <translation>선택지 제거</translation>
    </message>
    <message>
        <source>Add a Choice</source>
        <translation>선택지 추가</translation>
    </message>
    <message>
        <source>Remove the Choice</source>
        <translation>선택지 제거</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>앞으로 이동</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>뒤로 이동</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Change the form of choices</source>
        <translation>선택지 형식 변경</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Change a choice</source>
        <translation>선택지 변경</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>스타일</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Reorder choices</source>
        <translation>선택지 순서 변경</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Put the cursor in a screen&apos;s group.</source>
        <translation>커서를 화면의 그룹 안에 놓으세요.</translation>
    </message>
    <message>
        <source>[%1] has no choices. Pick a form to start a list.</source>
        <translation>[%1]에 선택지가 없습니다. 형식을 골라 목록을 시작하세요.</translation>
    </message>
    <message>
        <source>A script has a part in this. Change it in the text.</source>
        <translation>스크립트가 관여하는 부분입니다. 텍스트에서 바꾸세요.</translation>
    </message>
    <message>
        <source>The game lists every style of the game that is played.</source>
        <translation>플레이 중인 게임의 모든 스타일이 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>footwork::theme::FilmExport</name>
    <message>
        <source>Wait for %1, or cancel it, before the next export.</source>
        <translation>다음 내보내기 전에 %1 내보내기가 끝나기를 기다리거나 취소하세요.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 내보내는 중</translation>
    </message>
    <message>
        <source>Export the Animation</source>
        <translation>애니메이션 내보내기</translation>
    </message>
    <message>
        <source>GIF (%1)</source>
        <translation>GIF (%1)</translation>
    </message>
    <message>
        <source>MP4 video (%1)</source>
        <translation>MP4 동영상 (%1)</translation>
    </message>
    <message>
        <source>WebM video (%1)</source>
        <translation>WebM 동영상 (%1)</translation>
    </message>
    <message>
        <source>Numbered PNG frames (%1)</source>
        <translation>번호 붙은 PNG 프레임 (%1)</translation>
    </message>
    <message>
        <source>Replace the frames of that name?</source>
        <translation>같은 이름의 프레임을 바꿀까요?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1에 내보냄</translation>
    </message>
    <message>
        <source>Nothing was exported. %1</source>
        <translation>아무것도 내보내지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Export This Frame</source>
        <translation>이 프레임 내보내기</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Focus</name>
    <message>
        <source>Override %1</source>
        <translation>%1 재정의</translation>
    </message>
</context>
<context>
    <name>footwork::theme::GamePanel</name>
    <message>
        <source>Screen</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>From the file&apos;s name</source>
        <translation>파일 이름에 따름</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>이미지 선택</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>이미지 선택</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>이미지 (%1)</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Gesture</name>
    <message>
        <source>Finish the line first: the picture is still that of the last good text.</source>
        <translation>먼저 줄을 완성하세요. 화면은 아직 마지막으로 올바르던 텍스트의 것입니다.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 이동</translation>
    </message>
</context>
<context>
    <name>footwork::theme::MetricInspector</name>
    <message>
        <source>Value in force</source>
        <translation>적용되는 값</translation>
    </message>
    <message>
        <source>Choose a metric in the text or the outline to see where its value comes from.</source>
        <translation>값이 어디서 오는지 보려면 텍스트나 개요에서 메트릭을 선택하세요.</translation>
    </message>
    <message>
        <source>From [%1] of this theme, line %2.</source>
        <translation>이 테마의 [%1], %2번째 줄에서 옵니다.</translation>
    </message>
    <message>
        <source>From [%1] of the theme “%2”, %3 line %4.</source>
        <translation>“%2” 테마의 [%1], %3 %4번째 줄에서 옵니다.</translation>
    </message>
    <message>
        <source>Empty</source>
        <comment>value</comment>
        <translation>비어 있음</translation>
    </message>
</context>
<context>
    <name>footwork::theme::MetricsView</name>
    <message>
        <source>Metrics</source>
        <translation>메트릭</translation>
    </message>
    <message>
        <source>Change a colour</source>
        <translation>색 변경</translation>
    </message>
</context>
<context>
    <name>footwork::theme::Outline</name>
    <message>
        <source>No group or metric has such a name.</source>
        <translation>그런 이름의 그룹이나 메트릭이 없습니다.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Go to a group or metric</source>
        <translation>그룹 또는 메트릭으로 이동</translation>
    </message>
    <message>
        <source>Go to… (%1)</source>
        <translation>이동… (%1)</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ThemeDocument</name>
    <message>
        <source>Drag</source>
        <translation>드래그</translation>
    </message>
    <message>
        <source>Type on line %1</source>
        <translation>%1번째 줄에 입력</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>UTF-8로 변환</translation>
    </message>
</context>
<context>
    <name>footwork::theme::ThemeEditor</name>
    <message>
        <source>Line %1, column %2</source>
        <translation>%1줄 %2열</translation>
    </message>
    <message>
        <source>No theme</source>
        <translation>테마 없음</translation>
    </message>
    <message>
        <source>%1 of %2 s</source>
        <translation>%1/%2초</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>프레임 %1</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>Game State</source>
        <translation>게임 상태</translation>
    </message>
    <message>
        <source>C&amp;onvert to UTF-8</source>
        <translation>UTF-8로 변환(&amp;O)</translation>
    </message>
    <message>
        <source>This file is part of %1. A change here affects every theme that falls back on it.</source>
        <translation>이 파일은 %1의 일부입니다. 여기서 바꾸면 이 테마를 폴백으로 쓰는 모든 테마에 영향을 줍니다.</translation>
    </message>
</context>
<context>
    <name>footwork::theme::TweenTimeline</name>
    <message>
        <source>Tween timeline</source>
        <translation>트윈 타임라인</translation>
    </message>
    <message>
        <source>Each actor gets a track here.</source>
        <translation>액터마다 여기에 트랙이 생깁니다.</translation>
    </message>
    <message>
        <source>Drag the end to retime this step. Right-click to change its curve.</source>
        <translation>끝을 드래그해 이 단계의 시간을 조절합니다. 오른쪽 클릭으로 곡선을 바꿉니다.</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>숨기기/표시</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>솔로</translation>
    </message>
    <message>
        <source>Retime %1</source>
        <translation>%1 시간 조절</translation>
    </message>
</context>
</TS>
